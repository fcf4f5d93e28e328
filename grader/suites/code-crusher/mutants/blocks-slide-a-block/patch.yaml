hint: What if the square beside a block holds another block?
variant: blocks
edits:
  - file: blocks.ts
    find: 'value !== EMPTY && value !== BLOCK'
    replace: 'value !== EMPTY'
