hint: Do your tests of the food use more than one tree?
edits:
  - file: tree.ts
    find: 'this.count * LEAVES'
    replace: 'Math.min(this.count, 1) * LEAVES'
