hint: 'Do any of your words have a capital letter?'
edits:
  - file: hangman.ts
    find: 'tried.includes(character.toLowerCase())'
    replace: 'tried.includes(character)'
