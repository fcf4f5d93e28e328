hint: What do your tests expect of a line of discs that reaches the edge?
edits:
  - file: othello.ts
    find: 'return cellAt(board, x, y) === player ? line : [];'
    replace: 'return !isOnBoard(x, y) || cellAt(board, x, y) === player ? line : [];'
