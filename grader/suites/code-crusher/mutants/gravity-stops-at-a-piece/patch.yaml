hint: Do you try a column with gaps on both sides of a piece?
variant: gravity
edits:
  - file: gravity.ts
    find: 'below < board.length;'
    replace: 'below < board.length && board[below][col] === EMPTY;'
