hint: What should a refused move leave unchanged?
edits:
  - file: trial.ts
    find: '    if (this.isWon() || !this.field.isFreeGrass(target)) return false;'
    replace: "    if (this.isWon()) return false;\n    if (!this.field.isFreeGrass(target)) {\n      this.moves += 1;\n      return false;\n    }"
