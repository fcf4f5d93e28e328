hint: What if the wanted heading is nearer than the limit?
edits:
  - file: vector.ts
    find: 'Math.max(-most, Math.min(most, needed))'
    replace: 'Math.sign(needed) * most'
