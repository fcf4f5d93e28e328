hint: Does pursue aim at where the prey is, or at where it will be?
edits:
  - file: rules/pursue.ts
    find: 'subtract(prey.position, bird.position)'
    replace: 'subtract(add(prey.position, prey.velocity), bird.position)'
  - file: rules/pursue.ts
    find: '{ fromHeading'
    replace: '{ add, fromHeading'
