hint: Do you give canSwap the same two squares in both orders?
edits:
  - file: code-crusher.ts
    find: 'lineAt(trial, row1, col1) || lineAt(trial, row2, col2)'
    replace: 'lineAt(trial, row1, col1)'
