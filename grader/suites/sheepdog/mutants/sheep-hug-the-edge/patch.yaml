hint: How does a sheep ever get off the edge of the field?
edits:
  - file: behaviours.ts
    find: 'inland.length > 0 ? inland : escapes'
    replace: 'escapes.length > 0 ? escapes : inland'
