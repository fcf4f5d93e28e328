hint: Is every number between the limits a valid count?
edits:
  - file: tree.ts
    find: '!Number.isInteger(count) || '
    replace: ''
