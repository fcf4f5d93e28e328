hint: Can a sheep use a square that another has just left?
edits:
  - file: trial.ts
    find: "    for (const sheep of this.field.looseSheep()) {\n      sheep.moveTo(this.behaviour.choose(sheep, this.field));\n    }"
    replace: "    const flock = this.field.looseSheep();\n    const targets = flock.map((sheep) => this.behaviour.choose(sheep, this.field));\n    flock.forEach((sheep, index) => sheep.moveTo(targets[index]));"
