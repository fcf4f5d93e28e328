hint: What if the budget has something after the number?
edits:
  - file: prompter.ts
    find: '/^\$?\d+$/.test(answer) ? Number(answer.replace(''$'', '''')) : NaN'
    replace: "parseInt(answer.replace('$', ''), 10)"
