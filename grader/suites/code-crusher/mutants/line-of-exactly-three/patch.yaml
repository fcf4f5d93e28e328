hint: Is a run of four a line?
edits:
  - file: code-crusher.ts
    find: 'last - first + 1 >= 3'
    replace: 'last - first + 1 === 3'
