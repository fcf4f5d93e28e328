hint: What about a name that is only part of a real one?
edits:
  - file: tree.ts
    find: 'name === species'
    replace: 'name.includes(species)'
