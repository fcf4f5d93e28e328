hint: 'How does a round stand with one life left?'
edits:
  - file: hangman.ts
    find: 'round.misses >= FIGURE.length'
    replace: 'round.misses >= FIGURE.length - 1'
