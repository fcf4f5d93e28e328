hint: Have the sheep moved by the time that the views hear of a move?
edits:
  - file: trial.ts
    find: "    this.moveSheep();\n    this.announce();"
    replace: "    this.announce();\n    this.moveSheep();"
