hint: Do your tests try the value just below the smallest count?
edits:
  - file: tree.ts
    find: 'count < 0 ||'
    replace: 'count < -1 ||'
