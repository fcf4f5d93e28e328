hint: Do you test both sides of the moment when a free opening ends?
edits:
  - file: othello.ts
    find: 'black + white < OPENING_DISCS'
    replace: 'black + white <= OPENING_DISCS'
