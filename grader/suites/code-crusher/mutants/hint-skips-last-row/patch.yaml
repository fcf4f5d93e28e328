hint: What if the only good swap is in the bottom row?
edits:
  - file: code-crusher.ts
    find: 'row < board.length; row++'
    replace: 'row < board.length - 1; row++'
