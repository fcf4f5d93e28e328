hint: 'What if the letter is in the word only as a capital?'
edits:
  - file: hangman.ts
    find: 'round.word.toLowerCase().includes(letter)'
    replace: 'round.word.includes(letter)'
