hint: Can a chain of targets go round in a circle?
edits:
  - file: flock.ts
    find: 'Math.max(0, id - CHAINS)'
    replace: 'id === 0 ? 0 : id + CHAINS < count ? id + CHAINS : Math.max(0, id - CHAINS)'
