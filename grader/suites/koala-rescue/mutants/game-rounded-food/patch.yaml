hint: How many koalas does 3.90 kg feed?
edits:
  - file: observation-point.ts
    find: 'Math.floor('
    replace: 'Math.round('
