hint: What does lockPieces do to a square that holds no ordinary piece?
variant: locks
edits:
  - file: locks.ts
    find: 'if (isOrdinary(board[row][col])) {'
    replace: 'if (!isLocked(board[row][col])) {'
