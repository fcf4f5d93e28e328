/** The variants that change how the game plays, and how each shows on the board. */
const twists = new Map([
  ['striped', 'Stripes: a four leaves =={}== or ||{}||, which clears its row or column.'],
  ['blocks', 'Blocks never move. Pieces slide round them.'],
  ['locks', 'A locked piece, #{}#, is freed by crushing one beside it.'],
  ['alternators', 'A piece with ~[] under it turns into that after each turn.'],
  ['conveyors', 'The belt follows its arrows one square after each turn.'],
]);

export function twistsOf(variants: readonly string[]): string[] {
  return [...twists.keys()].filter((name) => variants.includes(name));
}

export function helpFor(variants: readonly string[]): string[] {
  const extras = twistsOf(variants).map((name) => twists.get(name));
  return [
    'Swap neighbours to line up three or more alike, and reach the target before the turns run out. Pick a ' +
      'piece up with Enter and push it with an arrow or W A S D, or click both pieces, or drag one.',
    'Three score 30 and four 60, times a multiplier that grows through a cascade. Five in a line, a T or an L ' +
      'score 1,000 and leave a burst, **. Swap that with a piece to clear all of its kind.',
    'H shows the swap that makes the best line. When no swap is left, R deals again. Both are free.',
    ...(extras.length > 0 ? [extras.join('\n')] : []),
  ];
}
