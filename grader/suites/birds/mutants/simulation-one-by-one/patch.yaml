hint: Which sky does the second bird see?
edits:
  - file: simulation.ts
    find: 'flyer.fly(sky, this.airspace);'
    replace: 'flyer.fly({ ...sky, birds: this.birds() }, this.airspace);'
