hint: 'Which single characters are not letters?'
edits:
  - file: hangman.ts
    find: 'if (!isLetter(typed))'
    replace: 'if (typed.length !== 1)'
