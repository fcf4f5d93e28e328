hint: What if the pen lies between two calm sheep?
edits:
  - file: behaviours.ts
    find: 'nearer.find((square) => field.isFreeGrass(square))'
    replace: 'nearer.find((square) => field.isOpenToSheep(square))'
