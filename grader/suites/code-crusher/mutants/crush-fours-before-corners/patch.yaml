hint: What does crush take when an L and a four share squares?
variant: crush
edits:
  - file: crush.ts
    find: "const corners = crushCorners(board);\n  const fours = crushLines(board, 4);"
    replace: "const fours = crushLines(board, 4);\n  const corners = crushCorners(board);"
