hint: How near must the dog be before an advanced sheep enters the pen?
edits:
  - file: behaviours.ts
    find: 'stepsTo(field.dog.position) === 1'
    replace: 'stepsTo(field.dog.position) <= 2'
