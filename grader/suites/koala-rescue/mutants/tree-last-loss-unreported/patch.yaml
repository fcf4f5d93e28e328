hint: What is returned when the very last tree is taken?
edits:
  - file: tree.ts
    find: 'return true;'
    replace: 'return this.count > 0;'
