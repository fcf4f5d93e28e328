hint: Do you try a line that starts in row 0 or column 0?
edits:
  - file: code-crusher.ts
    find: 'first > 0 &&'
    replace: 'first > 1 &&'
