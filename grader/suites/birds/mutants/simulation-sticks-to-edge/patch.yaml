hint: Which way is a bird flying after it has met an edge?
edits:
  - file: airspace.ts
    find: 'velocity: bounced'
    replace: 'velocity: { ...bounced, x: velocity.x }'
