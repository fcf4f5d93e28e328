hint: 'After a guess, is the round that you passed in as it was?'
edits:
  - file: hangman.ts
    find: 'tried: [...round.tried, letter],'
    replace: 'tried: Object.assign(round.tried, [...round.tried, letter]),'
