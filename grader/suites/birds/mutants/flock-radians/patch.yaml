hint: Over what range are the random headings spread?
edits:
  - file: flock.ts
    find: 'world.random() * 360'
    replace: 'world.random() * 2 * Math.PI'
