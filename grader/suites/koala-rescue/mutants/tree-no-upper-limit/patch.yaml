hint: Do your tests try the value just above the largest count?
edits:
  - file: tree.ts
    find: ' || count > MOST_TREES'
    replace: ''
