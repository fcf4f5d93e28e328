hint: Have you tried a field whose width and height differ?
edits:
  - file: field.ts
    find: 'return this.ground.contains(position) && '
    replace: 'return this.ground.contains(position) && position.col < this.ground.toArea().rows && '
