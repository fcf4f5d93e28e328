hint: Is there a direction in which none of your moves captures?
edits:
  - file: othello.ts
    find: 'for (const direction of DIRECTIONS) {'
    replace: 'for (const direction of DIRECTIONS.filter(({ dx, dy }) => dx !== 1 || dy !== -1)) {'
