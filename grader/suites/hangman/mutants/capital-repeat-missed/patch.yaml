hint: 'Is A a repeat of a?'
edits:
  - file: hangman.ts
    find: "tried.includes(letter) ? 'repeat'"
    replace: "tried.includes(typed) ? 'repeat'"
