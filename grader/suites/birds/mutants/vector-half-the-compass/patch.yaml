hint: Do your tests try a vector that points to the left?
edits:
  - file: vector.ts
    find: 'Math.atan2(vector.y, vector.x)'
    replace: 'Math.atan(vector.y / vector.x)'
