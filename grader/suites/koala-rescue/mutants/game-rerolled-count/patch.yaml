hint: How often is the number of koalas rolled?
edits:
  - file: observation-point.ts
    find: "    const count = this.luck.between(health, 0, most);\n"
    replace: ''
  - file: observation-point.ts
    find: 'found < count;'
    replace: 'found < this.luck.between(health, 0, most);'
