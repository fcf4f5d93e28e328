import { apologies, figures, FINISH_ALL, play, PLENTY, START, treesFile } from './scripted-mission';

const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((point) => `${point},0,0,0,${point + 10}`);
const WHOLE_GAME = [...START, ...FINISH_ALL];

/** The food and the shelter that are shown at the first two points. */
function firstTwoPoints(trees: string) {
  const screens = play({ trees, answers: [...START, 'D'] }).screens.slice(2);
  return screens.map((screen) => [figures(screen, 'Food').at(-1), figures(screen, 'Shelter trees').at(-1)]);
}

/** The line that the game blames, provided that it then stops without starting the mission. */
function lineBlamed(trees: string) {
  const { screens, unanswered, written } = play({ trees, answers: START });
  if (unanswered > 0 || written.size > 0) return 'the game went on';
  return Number(/\bline (\d+)/i.exec(apologies(screens).join('\n'))?.[1]);
}

describe('files', () => {
  const expected = [
    [1, 11],
    [2, 12],
  ];

  test('rule 5: reads trees.txt once, a row for each point', () => {
    const { read, screens } = play({
      trees: treesFile(...ROWS),
      answers: [...START, ...FINISH_ALL.slice(1)],
    });
    expect(read).toEqual(['trees.txt']);
    const shelter = screens.slice(2).map((screen) => figures(screen, 'Shelter trees').at(-1));
    expect(shelter).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  });

  test('rule 5: reads a file with a byte-order mark, or with other line ends', () => {
    expect(firstTwoPoints(`\uFEFF${ROWS.join('\r\n')}\r\n`)).toEqual(expected);
    expect(firstTwoPoints(ROWS.join('\r'))).toEqual(expected);
  });

  test('rule 5: passes over spaces and empty rows', () => {
    const spaced = ROWS.map((row) => ` ${row.replaceAll(',', ' , ')} `);
    expect(firstTwoPoints(`\n${spaced.join('\n  \n')}\n,,,,\n\n`)).toEqual(expected);
  });

  test('rule 5: reads counts that are separated by semicolons or tabs', () => {
    expect(firstTwoPoints(treesFile(...ROWS).replaceAll(',', ';'))).toEqual(expected);
    expect(firstTwoPoints(treesFile(...ROWS).replaceAll(',', '\t'))).toEqual(expected);
  });

  test('rule 6: names the line of a count that is not a whole number from 0 to 999', () => {
    for (const count of ['x', '-1', '2.5', '3x', '', '1000']) {
      expect(lineBlamed(treesFile(PLENTY, PLENTY, `1,${count},1,1,1`))).toBe(3);
    }
  });

  test('rule 6: names the line of a row with too few or too many counts', () => {
    expect(lineBlamed(treesFile('1,2,3,4'))).toBe(1);
    expect(lineBlamed(treesFile(...ROWS.slice(1), '1,2,3,4,5,6'))).toBe(10);
  });

  test('rule 6: counts empty rows in a line number', () => {
    expect(lineBlamed(`\r\n\r\n${treesFile(PLENTY, 'a,b,c,d,e')}`)).toBe(4);
  });

  test('rule 6: names the eleventh row of a long file, and the last row of a short one', () => {
    expect(lineBlamed(`${treesFile()}${PLENTY}\n${PLENTY}\n`)).toBe(11);
    expect(lineBlamed(`${ROWS.slice(0, 7).join('\n')}\n`)).toBe(7);
    expect(lineBlamed('')).toBe(1);
  });

  test('rule 6: explains that trees.txt cannot be read, and stops', () => {
    const { screens, unanswered } = play({ trees: null, answers: START });
    expect(apologies(screens).join('\n')).toContain('trees.txt');
    expect(unanswered).toBe(0);
  });

  test('rule 16: writes the counts after damage to updatedTrees.txt, and to no other file', () => {
    const rolls = [{ Wattle: 1 }, {}, { 'Manna Gum': 1 }];
    const { written } = play({ trees: treesFile(...ROWS).replaceAll(',', ', '), answers: WHOLE_GAME, rolls });
    expect([...written.keys()]).toEqual(['updatedTrees.txt']);
    const lines = written.get('updatedTrees.txt')?.trimEnd().split(/\r?\n/);
    expect(lines).toEqual(['1,0,0,0,10', ROWS[1], '2,0,0,0,13', ...ROWS.slice(3)]);
  });

  test('rule 16: explains that updatedTrees.txt cannot be written, and still gives the summary', () => {
    const { screens } = play({ answers: WHOLE_GAME, diskIsFull: true });
    expect(apologies(screens).join('\n')).toContain('updatedTrees.txt');
    expect(figures(screens, 'Trees lost')).toEqual([0]);
  });
});
