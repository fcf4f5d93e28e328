hint: Can the prey turn both ways?
edits:
  - file: rules/wander.ts
    find: '(2 * sky.random() - 1)'
    replace: 'sky.random()'
