hint: How far may a follower turn in one step?
edits:
  - file: rules/follow.ts
    find: 'settings.turn);'
    replace: '180);'
