hint: Are three EMPTY squares a line?
edits:
  - file: code-crusher.ts
    find: 'piece === EMPTY || piece === BURST'
    replace: 'piece === BURST'
