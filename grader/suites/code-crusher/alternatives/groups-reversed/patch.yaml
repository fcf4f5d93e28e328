# The squares of a group may come in any order.
variant: crush
edits:
  - file: crush.ts
    find: 'groups.push(corner);'
    replace: 'groups.push(corner.reverse());'
  - file: crush.ts
    find: 'groups.push(line);'
    replace: 'groups.push([...line.slice(1), line[0]]);'
