hint: Which squares are open to a sheep but not to the dog?
edits:
  - file: trial.ts
    find: '!this.field.isFreeGrass(target)'
    replace: '!this.field.isOpenToSheep(target)'
