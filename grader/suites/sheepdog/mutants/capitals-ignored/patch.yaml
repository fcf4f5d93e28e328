hint: What does your game do when caps lock is on?
edits:
  - file: sheepdog.ts
    find: 'line.trim().toLowerCase()'
    replace: 'line.trim()'
