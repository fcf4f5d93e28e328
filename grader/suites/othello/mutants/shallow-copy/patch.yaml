hint: After a move, do you look at the board that you passed in?
edits:
  - file: othello.ts
    find: 'board.map((row) => row.slice())'
    replace: 'board.slice()'
