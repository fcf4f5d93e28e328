hint: 'Which characters show before anything is guessed?'
edits:
  - file: hangman.ts
    find: 'isLetter(character) && '
    replace: ''
