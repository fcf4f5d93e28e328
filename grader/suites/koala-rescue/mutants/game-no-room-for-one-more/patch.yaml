hint: Is there shelter for the newcomer as well?
edits:
  - file: observation-point.ts
    find: 'this.colony.size() >= this.grove'
    replace: 'this.colony.size() > this.grove'
