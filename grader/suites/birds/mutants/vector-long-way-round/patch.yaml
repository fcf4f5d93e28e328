hint: What if the short way round crosses 0 degrees?
edits:
  - file: vector.ts
    find: 'wrap(wanted - heading + 180) - 180'
    replace: 'wrap(wanted) - wrap(heading)'
