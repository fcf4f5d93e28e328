hint: Do your tests reach every way in which a game can end?
edits:
  - file: othello.ts
    find: "return 'draw';"
    replace: "return 'white';"
