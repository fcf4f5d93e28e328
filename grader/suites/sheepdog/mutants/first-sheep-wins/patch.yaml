hint: Is one sheep in the pen enough?
edits:
  - file: trial.ts
    find: 'this.field.looseSheep().length === 0'
    replace: 'this.field.looseSheep().length < this.start.sheep.length'
