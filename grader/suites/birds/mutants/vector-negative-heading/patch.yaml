hint: Do your tests try a vector that points up the screen?
edits:
  - file: vector.ts
    find: 'wrap(Math.atan2(vector.y, vector.x) / RADIANS_PER_DEGREE)'
    replace: 'Math.atan2(vector.y, vector.x) / RADIANS_PER_DEGREE'
