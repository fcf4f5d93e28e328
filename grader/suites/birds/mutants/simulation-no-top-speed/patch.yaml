hint: What if a rule asks for more than the top speed?
edits:
  - file: airspace.ts
    find: 'limit(wanted, bird.speed)'
    replace: 'limit(wanted, Infinity)'
