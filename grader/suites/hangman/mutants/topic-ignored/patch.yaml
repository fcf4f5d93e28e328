hint: 'Does your bank have more than one topic?'
edits:
  - file: hangman.ts
    find: 'bank.filter((entry) => topic === null || entry.topic === topic)'
    replace: 'bank'
