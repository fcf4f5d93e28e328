hint: How fast can a bird be flying after the push from an edge?
edits:
  - file: rules/boids.ts
    find: 'Math.min(bird.speed, lengthOf(velocity))'
    replace: 'lengthOf(velocity)'
