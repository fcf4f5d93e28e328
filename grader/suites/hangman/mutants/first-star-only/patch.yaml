hint: 'What if the word has the same letter twice?'
edits:
  - file: hangman.ts
    find: '!tried.includes(character.toLowerCase());'
    replace: '(!tried.includes(character.toLowerCase()) || masked.includes(character));'
