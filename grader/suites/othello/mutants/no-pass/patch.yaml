hint: Do you test a board on which only one player can move?
edits:
  - file: othello.ts
    find: 'return justMoved;'
    replace: 'return null;'
