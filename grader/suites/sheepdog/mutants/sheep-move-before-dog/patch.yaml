hint: Which of the dog's two squares does a sheep react to?
edits:
  - file: trial.ts
    find: "    this.field.dog.moveTo(target);\n    this.moves += 1;\n    this.moveSheep();"
    replace: "    this.moveSheep();\n    this.field.dog.moveTo(target);\n    this.moves += 1;"
