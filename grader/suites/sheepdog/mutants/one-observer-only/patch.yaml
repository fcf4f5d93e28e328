hint: What happens to the first view when a second subscribes?
edits:
  - file: audience.ts
    find: '    this.observers.add(observer);'
    replace: "    this.observers.clear();\n    this.observers.add(observer);"
