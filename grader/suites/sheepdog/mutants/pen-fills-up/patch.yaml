hint: How many sheep fit on one square of the pen?
edits:
  - file: field.ts
    find: 'return this.isPen(position) || this.isFreeGrass(position);'
    replace: 'return this.ground.contains(position) && !this.isOccupied(position);'
