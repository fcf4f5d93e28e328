hint: Do your tests limit a vector that is not along an axis?
edits:
  - file: vector.ts
    find: 'scale(vector, most / length)'
    replace: '{ x: Math.max(-most, Math.min(most, vector.x)), y: Math.max(-most, Math.min(most, vector.y)) }'
