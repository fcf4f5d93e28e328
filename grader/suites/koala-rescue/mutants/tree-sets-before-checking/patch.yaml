hint: What state is a tree in after a setter has refused a value?
edits:
  - file: tree.ts
    find: '    if (!Number.isInteger(count)'
    replace: "    this.count = count;\n    if (!Number.isInteger(count)"
