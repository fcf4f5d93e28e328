hint: From which line is the angle measured?
edits:
  - file: rules/moth.ts
    find: 'headingOf(subtract(sky.pointer, bird.position))'
    replace: 'headingOf(bird.velocity)'
  - file: rules/moth.ts
    find: 'headingOf, subtract'
    replace: 'headingOf'
