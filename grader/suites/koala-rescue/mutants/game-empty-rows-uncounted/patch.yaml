hint: Do empty rows count in a line number?
edits:
  - file: tree-files.ts
    find: 'lastLine = index + 1;'
    replace: 'lastLine = groves.length + 1;'
