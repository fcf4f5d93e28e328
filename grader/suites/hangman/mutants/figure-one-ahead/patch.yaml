hint: 'How many parts are there after no misses?'
edits:
  - file: hangman.ts
    find: 'FIGURE.slice(0, misses)'
    replace: 'FIGURE.slice(0, misses + 1)'
