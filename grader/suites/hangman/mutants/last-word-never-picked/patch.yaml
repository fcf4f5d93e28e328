hint: 'Can every word on the topic come up?'
edits:
  - file: hangman.ts
    find: 'random() * choices.length'
    replace: 'random() * (choices.length - 1)'
