# yaml-language-server: $schema=../assignment.schema.json
title: Sheepdog Trials
timezone: Europe/London
late: { marksPerDay: 5, zeroAfterDays: 6, longestExtensionDays: 6 }
bands: edinburgh
documents: [report]

tiers:
  - { id: basic, title: Basic, ceiling: 49, fulfilledAt: 0.8 }
  - { id: intermediate, title: Intermediate, ceiling: 69, fulfilledAt: 0.8 }
  - { id: advanced, title: Advanced, ceiling: 100 }

# The basic tier is under a third of the hidden tests, and work that only just fulfils it should still qualify.
qualifyAt: 0.15

structure:
  - { id: classes, minClasses: 4, cap: 39 }
  - { id: libraries, allowedImports: [] }

levels:
  design:
    - from: 13
      description: Each class has one job and guards its own state. Rules, state and views are apart, and a new behaviour or view would be an addition, not a rewrite.
    - from: 10
      description: The classes fit the problem and mostly hide their state. One or two do too much, or know too much of each other.
    - from: 7
      description: There are sensible classes, but one does most of the work and the others mainly hold data.
    - from: 0
      description: The classes are there in name only, or rules, state and display are tangled together.
  report:
    - from: 7
      description: In two pages at most, it gives the classes and their relations, traces a move, and argues for the design against a real alternative. It matches the code.
    - from: 5
      description: It covers the classes, the flow and the reasons clearly, but asserts more than it argues.
    - from: 3
      description: It describes the code with few reasons, leaves out one of the three parts, or is far too long.
    - from: 0
      description: It is missing, or does not describe this code.
  quality:
    - from: 7
      description: Names explain themselves, methods are short, nothing is repeated, and comments say why.
    - from: 5
      description: It is easy to read, with a few long methods, unexplained numbers or repeated passages.
    - from: 3
      description: It can be followed with effort. Repetition, vague names or dead code are common.
    - from: 0
      description: It is hard to follow.

rubric:
  design:
    - { id: one-big-class, text: One class does most of the work, marks: -4 }
    - { id: exposed-state, text: A class lets others change its state, marks: -2 }
    - { id: rules-in-view, text: A view decides a rule of the game, marks: -2 }
  report:
    - { id: no-alternative, text: No other design is weighed, marks: -2 }
    - { id: no-trace, text: No move is traced through the classes, marks: -2 }
    - { id: not-the-code, text: It does not match the code, marks: -3 }
  quality:
    - { id: repetition, text: A passage is repeated where a function would serve, marks: -2 }
    - { id: vague-names, text: Names do not say what things are, marks: -2 }
    - { id: bare-numbers, text: Numbers are not named, marks: -1 }
