hint: Does a test check that createBoard never makes a symbol that is too big?
edits:
  - file: code-crusher.ts
    find: 'Math.floor(random() * symbols)'
    replace: 'Math.round(random() * symbols)'
