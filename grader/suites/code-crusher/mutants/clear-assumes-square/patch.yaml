hint: Do you try clearAll on a board that is wider than it is tall?
edits:
  - file: code-crusher.ts
    find: 'col < pieces.length; col++'
    replace: 'col < board.length; col++'
