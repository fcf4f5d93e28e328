hint: Does a reward change the amount spent?
edits:
  - file: budget.ts
    find: 'this.left += dollars;'
    replace: "this.left += dollars;\n    this.spent -= dollars;"
