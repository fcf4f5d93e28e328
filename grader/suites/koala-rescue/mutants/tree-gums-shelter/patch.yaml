hint: Do your tests check which species give no shelter?
edits:
  - file: tree.ts
    find: "this.species === 'Wattle' ? this.count : 0"
    replace: 'this.count'
