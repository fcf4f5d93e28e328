hint: Is a bird its own neighbour?
edits:
  - file: rules/boids.ts
    find: 'other.id !== bird.id && '
    replace: ''
