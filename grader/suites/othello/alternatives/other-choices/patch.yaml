# Lists come in another order, a new board shares the rows that did not change, and a call that breaks a
# precondition throws. A test that relies on any of these choices asks for more than the spec promises.
edits:
  - file: othello.ts
    find: line.push({ x, y });
    replace: line.unshift({ x, y });
  - file: othello.ts
    find: captured.push(disc);
    replace: captured.unshift(disc);
  - file: othello.ts
    find: moves.push({ x, y });
    replace: moves.unshift({ y, x });
  - file: othello.ts
    find: 'const line: Square[] = [];'
    replace: |-
      const line: Square[] = [];
        if (board[square.y - 1][square.x - 1] !== EMPTY) {
          throw new RangeError('The square must be empty.');
        }
  - file: othello.ts
    find: return next;
    replace: 'return next.map((row, y) => (row.join() === board[y].join() ? board[y] : row));'
  - file: othello.ts
    find: if (freeOpening) {
    replace: |-
      if (freeOpening) {
          if (rules !== 'house') {
            throw new RangeError('A free opening needs the house rules.');
          }
