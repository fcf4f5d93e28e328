hint: Does a roll of exactly the percentage count?
edits:
  - file: luck.ts
    find: '<= percent'
    replace: '< percent'
