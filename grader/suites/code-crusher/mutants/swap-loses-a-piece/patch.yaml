hint: After a swap, does a test look at both squares?
edits:
  - file: code-crusher.ts
    find: 'board[row2][col2] = first;'
    replace: 'board[row2][col2] = board[row1][col1];'
