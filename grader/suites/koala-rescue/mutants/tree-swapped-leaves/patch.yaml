hint: Do your tests check the food of every species?
edits:
  - file: tree.ts
    find: "'Blue Gum': 90"
    replace: "'Blue Gum': 40"
  - file: tree.ts
    find: "'River Red Gum': 40"
    replace: "'River Red Gum': 90"
