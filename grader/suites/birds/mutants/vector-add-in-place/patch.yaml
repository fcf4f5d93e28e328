hint: Do your tests look at the arguments after a call?
edits:
  - file: vector.ts
    find: 'return { x: a.x + b.x, y: a.y + b.y };'
    replace: 'return Object.assign(a, { x: a.x + b.x, y: a.y + b.y });'
