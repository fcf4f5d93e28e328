hint: What does a restart put back, besides the animals?
edits:
  - file: trial.ts
    find: "    this.moves = 0;\n"
    replace: ''
