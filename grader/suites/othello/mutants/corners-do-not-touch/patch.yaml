hint: Do you try a square that touches a disc only at its corner?
edits:
  - file: othello.ts
    find: 'DIRECTIONS.some((step) => cellAt('
    replace: 'DIRECTIONS.some((step) => step.dx * step.dy === 0 && cellAt('
