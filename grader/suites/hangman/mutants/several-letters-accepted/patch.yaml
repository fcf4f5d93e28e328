hint: 'What if the player types more than one letter?'
edits:
  - file: hangman.ts
    find: '/^[a-zA-Z]$/'
    replace: '/^[a-zA-Z]+$/'
