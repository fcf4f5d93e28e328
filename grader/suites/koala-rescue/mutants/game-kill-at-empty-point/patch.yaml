hint: Can predators kill where there is no koala?
edits:
  - file: observation-point.ts
    find: ' && this.colony.size() > 0'
    replace: ''
  - file: observation-point.ts
    find: "isHunted ? this.endanger(1, 'attack', ATTACK_CHANCE) : 0"
    replace: "isHunted && this.luck.strikes('attack', ATTACK_CHANCE) ? 1 : 0;\n    if (predators > 0 && this.colony.size() > 0) this.colony.takeOldest('healthy')"
