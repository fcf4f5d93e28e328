hint: Does any of your moves capture in more than one direction?
edits:
  - file: othello.ts
    find: 'return captured;'
    replace: 'return DIRECTIONS.map((step) => capturesAlong(board, square, player, step)).find((line) => line.length > 0) ?? [];'
