import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { runRescue } from '../../../../solution/koala-rescue/src/rescue';
import { seededRandom } from '../../../src/runtimes/seeded-random';
import { figures, FINISH_ALL, play, START } from '../../../suites/koala-rescue/scripted-mission';
import { checkout } from '../../support/playmark';

const TREES = readFileSync(path.join(checkout, 'data/trees.txt'), 'utf8');
const NONSENSE = [
  '',
  ' ',
  '-1',
  '1e2',
  'NaN',
  '0',
  'AB',
  '__proto__',
  '\u001b[2J',
  '\0',
  '🐨',
  '$',
  'x'.repeat(5000),
];

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const treesIn = (text: string) => sum(text.match(/\d+/g)!.map(Number));

/** Plays with random and nonsense answers. The books are kept from the dice and the answers, not the game's totals. */
function randomMission(seed: number, answers: number) {
  const random = seededRandom(seed);
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1));
  const books = { found: 0, start: NaN, A: 0, B: 0, C: 0, text: '', saved: '' };
  let last = '';
  let reply = '';
  const enter = () => {
    if (!reply.includes('Sorry') && (last === 'A' || last === 'B' || last === 'C'))
      books[last] += Number(books.start > 0);
    if (reply.includes('Point 1 of')) books.start = Number(last);
  };
  const io = {
    say: (text: string) => void ((books.text += `${text}\n`), (reply += text)),
    ask() {
      enter();
      const choices = [
        ...'AABBCCCDD',
        'Ada',
        String(between(90, 210)),
        NONSENSE[between(0, NONSENSE.length - 1)],
      ];
      [last, reply] = [choices[between(0, choices.length - 1)], ''];
      return answers-- > 0 ? last : undefined;
    },
    readFile: () => TREES,
    writeFile: (_: string, text: string) => void (books.saved = text),
  };
  runRescue(io, {
    roll(_, topic, low, high) {
      const rolled = between(low, high);
      if (topic === 'healthy' || topic === 'injured') books.found += rolled;
      return rolled;
    },
  });
  return books;
}

test('1,000 seeded missions of random and nonsense answers end, and the koalas, money and trees add up', () => {
  let relocations = 0;
  let penniless = 0;
  for (let seed = 1; seed <= 1000; seed++) {
    const { found, start, A, B, C, text, saved } = randomMission(seed, Infinity);
    const last = (label: string) => figures(text, label).at(-1)!;
    const deaths = sum(figures(text, 'Deaths here'));
    expect({
      seed,
      koalas: last('Healthy survivors') + last('Injured rescued') + deaths,
      lost: Number(/Koalas lost: (\d+)/.exec(text)?.[1] ?? 0),
      moved: [last('Injured rescued'), last('Koalas relocated')],
      money: [last('Amount spent'), last('Budget left'), Math.min(0, ...figures(text, 'Budget'))],
      trees: last('Trees lost') + treesIn(saved),
    }).toEqual({
      seed,
      koalas: found,
      lost: deaths,
      moved: [A, C],
      money: [20 * A + 10 * B, start - 20 * A - 10 * B + 5 * C, 0],
      trees: treesIn(TREES),
    });
    relocations += C;
    penniless += Number(last('Budget left') < 10);
  }
  expect(Math.min(relocations, penniless)).toBeGreaterThan(100);
});

test('the input may end after any answer: the mission says goodbye and saves nothing', () => {
  for (let answers = 0; answers < 25; answers++) {
    const { text, saved } = randomMission(7, answers);
    expect([text.trimEnd().endsWith('Goodbye!'), saved]).toEqual([true, '']);
  }
});

test('any valid trees.txt, however it is laid out, comes back with the same counts', () => {
  const row = fc.array(fc.integer({ min: 0, max: 999 }), { minLength: 5, maxLength: 5 });
  const rows = fc.array(row, { minLength: 10, maxLength: 10 });
  const separator = fc.constantFrom(',', ' , ', ';', '\t', ', ');
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', ' \r\n\r\n', '\t\n', '\n,,,,\n', ',\n');
  fc.assert(
    fc.property(
      rows,
      separator,
      lineEnd,
      fc.constantFrom('', '\uFEFF', '\uFEFF\n', 'Survey of 2027,,,,\nManna,Swamp,Blue,Red,Wattle\n'),
      (counts, between, end, start) => {
        const trees = start + counts.map((cells) => cells.join(between)).join(end);
        const { written } = play({ trees, answers: [...START, ...FINISH_ALL] });
        expect(written.get('updatedTrees.txt')).toBe(counts.map((cells) => `${cells.join(',')}\n`).join(''));
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('a quoted count is read, and a wrong one is quoted back', () => {
  const { screens } = play({ trees: '"1","2","3","4","5"\n1,2,3.0,4,5', answers: [] });
  expect(screens[0]).toContain('line 2: "3.0" is not a count in plain digits.');
});

test('any other text in trees.txt gets a line number, and no crash', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123,,,;\n\r -x.'), maxLength: 80 }), (trees) => {
      expect(play({ trees, answers: [] }).screens[0]).toMatch(/^Sorry, trees.txt is wrong at line \d+: /m);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("the kit's trees.txt gives each point its known food", () => {
  const { screens } = play({ trees: TREES, answers: [...START, ...FINISH_ALL] });
  expect(figures(screens, 'Food')).toEqual([7.86, 7.58, 7.2, 7.64, 8.54, 5.78, 6.68, 20.72, 7.64, 7.52]);
});
