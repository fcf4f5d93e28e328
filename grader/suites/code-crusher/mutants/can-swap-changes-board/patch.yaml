hint: Does a test look at the board after canSwap has answered?
edits:
  - file: code-crusher.ts
    find: 'return lineAt(trial, row1, col1) || lineAt(trial, row2, col2);'
    replace: "if (lineAt(trial, row1, col1) || lineAt(trial, row2, col2)) {\n    return true;\n  }\n  swap(trial, row1, col1, row2, col2);\n  return false;"
  - file: code-crusher.ts
    find: 'board.map((pieces) => [...pieces])'
    replace: 'board'
