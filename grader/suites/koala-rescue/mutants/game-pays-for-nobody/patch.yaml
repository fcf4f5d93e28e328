hint: What does a refused action cost?
edits:
  - file: team.ts
    find: "    if (point.getColony().count(health) === 0) {\n      throw new Refusal(`there is no ${health} koala here.`);\n    }\n"
    replace: ''
