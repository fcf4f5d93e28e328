hint: Do your tests look at the starting discs under both rule sets?
edits:
  - file: othello.ts
    find: "const onD4 = rules === 'house' ? BLACK : WHITE;"
    replace: 'const onD4 = WHITE;'
