hint: 'Can a word with a space in it be won?'
edits:
  - file: hangman.ts
    find: 'maskWord(round.word, round.tried) === round.word'
    replace: '[...round.word.toLowerCase()].every((letter) => round.tried.includes(letter))'
