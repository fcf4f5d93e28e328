hint: What does a sheep do when the dog is exactly two steps away?
edits:
  - file: behaviours.ts
    find: 'gap > FLIGHT_STEPS'
    replace: 'gap >= FLIGHT_STEPS'
