# Chooses differently wherever the spec leaves a choice: the order in which random numbers are drawn, how
# one becomes a symbol, whether canSwap works on a copy, which good swap is hinted, and which square is first.
edits:
  - file: code-crusher.ts
    find: 'pieces.push(Math.floor(random() * symbols));'
    replace: 'pieces.unshift(symbols - 1 - Math.floor(random() * symbols));'
  - file: code-crusher.ts
    find: 'board.push(pieces);'
    replace: 'board.unshift(pieces);'
  - file: code-crusher.ts
    find: 'board.map((pieces) => [...pieces])'
    replace: 'board'
  - file: code-crusher.ts
    find: 'return lineAt(trial, row1, col1) || lineAt(trial, row2, col2);'
    replace: |-
      const hasLine = trial.some((pieces, row) => pieces.some((_piece, col) => lineAt(trial, row, col)));
        swap(trial, row1, col1, row2, col2);
        return hasLine;
  - file: code-crusher.ts
    find: 'let row = 0; row < board.length; row++'
    replace: 'let row = board.length - 1; row >= 0; row--'
  - file: code-crusher.ts
    find: 'let col = 0; col < board[row].length; col++'
    replace: 'let col = board[row].length - 1; col >= 0; col--'
  - file: code-crusher.ts
    find: 'return [row, col, row, col + 1];'
    replace: 'return [row, col + 1, row, col];'
  - file: code-crusher.ts
    find: 'return [row, col, row + 1, col];'
    replace: 'return [row + 1, col, row, col];'
