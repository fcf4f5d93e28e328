# yaml-language-server: $schema=../assignment.schema.json
title: Koala Rescue
bands: monash
late: { marksPerDay: 5, zeroAfterDays: 7 }
feedback: names
documents: [assumptions]

structure:
  - { id: seven-classes, minClasses: 7 }
  - { id: private-fields, privateFields: true }
  - { id: no-libraries, allowedImports: [] }
  - { id: no-shortcuts, banned: [Math.random, global-variable] }

interview:
  function: [tree, questions, files, arrival, actions, deaths, summary]
  design: [classes, private, imports, shortcuts, types, style, design, code, assumptions]
  testing: [tree-tests]
interviewQuestions: 4

levels:
  design:
    - from: 10
      description: Each class has one job and guards its own state. The rules are apart from the talking, and exceptions are used where they fit.
    - from: 6
      description: The classes are sensible, but one does too much, or some setters let invalid state in.
    - from: 3
      description: Most of the work is in one class, and the others only hold data.
    - from: 0
      description: The classes do not stand for anything in the problem.
  code:
    - from: 4
      description: Methods are short, names are clear, numbers are named and nothing is repeated. Messages are clear to a player.
    - from: 2
      description: Readable, with some repetition, long methods or unclear messages.
    - from: 0
      description: Hard to follow.
  assumptions:
    - from: 4
      description: Every open choice is stated and matches the code. Both kinds of collection are used and justified.
    - from: 2
      description: Some choices are missing, or a collection is named without a reason.
    - from: 0
      description: Missing, or at odds with the code.
