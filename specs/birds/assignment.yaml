# yaml-language-server: $schema=../assignment.schema.json
title: Birds in Flight
feedback: names
documents: [moth]

structure:
  - { id: no-shortcuts, banned: [Math.random, global-variable] }

levels:
  design:
    - from: 7
      description: The simulation is in parts with one job each, and names no rule. Each rule is short, and built from the vector steps.
    - from: 4
      description: Rules can be swapped, but one part does too much, or geometry is repeated in the rules.
    - from: 0
      description: The simulation knows about particular rules, or the code is hard to follow.
  moth-path:
    - from: 5
      description: Names the curve, explains why a constant angle gives it, compares a flight with the formula, and explains the final circle.
    - from: 3
      description: Describes the path rightly at each angle, with little explanation.
    - from: 0
      description: Missing, or describes some other path.
