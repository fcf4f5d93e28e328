hint: What happens when one stripe hits another?
variant: striped
edits:
  - file: striped.ts
    find: 'removed += fireStripe(board, targetRow, targetCol);'
    replace: "board[targetRow][targetCol] = EMPTY;\n      removed++;"
