edits:
  - file: hangman.ts
    find: 'choices[Math.floor(random() * choices.length)]'
    replace: '{ ...choices[choices.length - 1 - Math.floor(random() * choices.length)] }'
  - file: hangman.ts
    find: 'return round;'
    replace: 'return { ...round, tried: [...round.tried].reverse() };'
  - file: hangman.ts
    find: '[...round.tried, letter],'
    replace: '[letter, ...round.tried].sort().reverse(),'
  - file: hangman.ts
    find: 'round.misses >= FIGURE.length'
    replace: 'round.tried.filter((letter) => !round.word.toLowerCase().includes(letter)).length === 6'
