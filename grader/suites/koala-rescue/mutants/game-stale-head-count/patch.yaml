hint: Does a koala that has starved still need shelter?
edits:
  - file: observation-point.ts
    find: 'this.colony.size() - this.grove.getShelter()'
    replace: 'this.colony.size() + hunger - this.grove.getShelter()'
  - file: observation-point.ts
    find: "if (this.luck.strikes(topic, percent)) {\n        this.colony.takeOldest('healthy');"
    replace: "if (this.luck.strikes(topic, percent)) {\n        if (this.colony.size() > 0) this.colony.takeOldest('healthy');"
