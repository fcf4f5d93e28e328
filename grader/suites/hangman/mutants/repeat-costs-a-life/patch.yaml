hint: 'What does the same wrong letter cost the second time?'
edits:
  - file: hangman.ts
    find: 'return round;'
    replace: 'return { ...round, misses: round.misses + (round.word.toLowerCase().includes(letter) ? 0 : 1) };'
