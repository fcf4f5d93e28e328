hint: Do you try text that begins like a location and then goes on?
edits:
  - file: othello.ts
    find: '/^([a-h])([1-8])$/'
    replace: '/^([a-h])([1-8])/'
