hint: Do you check every square of a belt of three or more different pieces?
variant: conveyors
edits:
  - file: conveyors.ts
    find: 'board[row][col] = riders[index];'
    replace: 'board[row][col] = board[belt[index][0]][belt[index][1]];'
