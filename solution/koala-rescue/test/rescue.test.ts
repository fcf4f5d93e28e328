// These tests go through runRescue alone, so that they hold for any design behind it.
import { pretend } from './pretend';

const START = ['Ada', '150'];

/** A trees.txt with this row at every point. */
function everywhere(row: string) {
  return `${row}\n`.repeat(10);
}

describe('the questions', () => {
  test('refuse a name of 16 letters', () => {
    expect(pretend({ answers: ['A'.repeat(16)] }).text).toContain('sorry');
  });

  test('refuse a budget with something after the number', () => {
    expect(pretend({ answers: ['Ada', '150 or so'] }).text).toContain('sorry');
  });
});

describe('trees.txt', () => {
  test('is blamed by its true line number, empty rows included', () => {
    expect(pretend({ answers: START, trees: `\n\n${everywhere('1,2,3')}` }).text).toMatch(/line 3\b/);
  });

  test('may not have an empty count', () => {
    expect(pretend({ answers: START, trees: everywhere('1,,3,4,5') }).text).toMatch(/line 1\b/);
  });
});

describe('a point', () => {
  test('has as many koalas as its first roll gives', () => {
    expect(pretend({ answers: START, rolls: { healthy: [6, 0] } }).text).toContain('healthy koalas: 6');
  });
});

describe('the actions', () => {
  test('cost nothing when they are refused', () => {
    expect(pretend({ answers: [...START, 'A', 'B', 'C', 'D'] }).text).toContain('budget left: $150');
  });

  test('bring back the older of two koalas', () => {
    const rolls = { healthy: 2, 'healthy age': [4, 12] };
    const { text } = pretend({ answers: [...START, 'B', 'B', 'C'], rolls });
    expect(text.match(/aged \d+/g)?.at(-1)).toBe('aged 12');
  });

  test('bring no koala to a point whose last shelter tree is taken', () => {
    const { text } = pretend({ answers: [...START, 'B', 'C', 'D'], rolls: { healthy: 7 } });
    expect(text).toContain('budget left: $140');
  });
});

describe('the night', () => {
  test.each([
    ['hunger strikes on a roll of 80', '3,0,0,0,9', { healthy: 4, hunger: 80 }, 1],
    ['3.90 kg feeds only three', '3,0,1,0,9', { healthy: 4, hunger: 1 }, 1],
    ['the starved need no shelter', '3,0,0,0,3', { healthy: 5, hunger: 1, shelter: 1 }, 2],
    ['predators strike on a roll of 50', '9,0,0,0,9', { healthy: 2, predators: 4, attack: 50 }, 1],
    ['predators find nobody at an empty point', '9,0,0,0,9', { predators: 4, attack: 1 }, 0],
  ])('%s', (_, row, rolls, deaths) => {
    const { text } = pretend({ answers: [...START, 'D'], trees: everywhere(row), rolls });
    expect(text).toContain(`deaths here: ${deaths}`);
  });
});

describe('the summary', () => {
  test('does not take the reward for a relocation off the amount spent', () => {
    const { text } = pretend({ answers: [...START, ...'BCDDDDDDDDDD'], rolls: { healthy: 2 } });
    expect(text).toContain('amount spent: $10');
    expect(text).toContain('healthy survivors: 2');
  });
});
