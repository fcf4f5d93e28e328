hint: Which is the highest roll on which predators kill?
edits:
  - file: observation-point.ts
    find: 'ATTACK_CHANCE = 50'
    replace: 'ATTACK_CHANCE = 20'
