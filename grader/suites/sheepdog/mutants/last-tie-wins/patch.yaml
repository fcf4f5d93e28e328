hint: When two squares are equally good, which one is taken?
edits:
  - file: behaviours.ts
    find: 'score(item) < score(best)'
    replace: 'score(item) <= score(best)'
