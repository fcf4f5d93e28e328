hint: What happens when there is no tree left to lose?
edits:
  - file: tree.ts
    find: 'this.count === 0'
    replace: 'this.count < 0'
