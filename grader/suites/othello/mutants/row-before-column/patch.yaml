hint: Would your tests notice if the two numbers of a location changed places?
edits:
  - file: othello.ts
    find: '{ x: Number(numbered[1]), y: Number(numbered[2]) }'
    replace: '{ x: Number(numbered[2]), y: Number(numbered[1]) }'
