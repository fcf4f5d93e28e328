hint: Is the obstacle in the way always the first in the list?
edits:
  - file: rules/dodge.ts
    find: '[...sky.obstacles]'
    replace: 'sky.obstacles.slice(0, 1)'
