hint: Can the dog always run right round a random pen?
edits:
  - file: setups.ts
    find: 'this.dice.between(1, fieldCols - cols - 1)'
    replace: 'this.dice.between(0, fieldCols - cols)'
