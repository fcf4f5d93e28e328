hint: Do you try an alternator whose last digit is 5, on an even turn?
variant: alternators
edits:
  - file: alternators.ts
    find: 'Math.floor(digits / 10)'
    replace: 'Math.round(digits / 10)'
