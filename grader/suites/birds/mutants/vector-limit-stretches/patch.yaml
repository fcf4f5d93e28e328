hint: What should limit do to a vector that is short already?
edits:
  - file: vector.ts
    find: 'length > most ?'
    replace: 'length > 0 ?'
