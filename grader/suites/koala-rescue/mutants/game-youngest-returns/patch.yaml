hint: Which koala does the haven send back?
edits:
  - file: colony.ts
    find: 'b.getAge() - a.getAge()'
    replace: 'a.getAge() - b.getAge()'
