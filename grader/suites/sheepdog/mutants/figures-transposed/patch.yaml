hint: Is x a row or a column?
edits:
  - file: figures.ts
    find: "x: square.col + left,\n      y: square.row + top,"
    replace: "x: square.row + left,\n      y: square.col + top,"
