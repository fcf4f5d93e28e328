hint: Do any of your lists of moves reach the edges of the board?
edits:
  - file: othello.ts
    find: 'for (let x = 1; x <= SIZE; x++) {'
    replace: 'for (let x = 1; x < SIZE; x++) {'
