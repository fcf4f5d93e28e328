hint: 'Exactly when is a round lost?'
edits:
  - file: hangman.ts
    find: 'round.misses >= FIGURE.length'
    replace: 'round.misses > FIGURE.length'
