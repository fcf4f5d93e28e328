hint: Is a setter the only way for an invalid value to get in?
edits:
  - file: tree.ts
    find: 'this.setCount(count);'
    replace: 'this.count = count;'
