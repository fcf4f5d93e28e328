// A few tests to start you off. Hidden tests follow, and they try every numbered rule.
// Put your own tests of the Tree class in a new file, test/tree.test.ts: these ones earn no marks.
import { Tree } from '../src/tree';
import { pretend } from './pretend';

const TEN_TIMES_D = Array(10).fill('D');

describe('Tree', () => {
  test('rule 1: two Swamp Gums grow 68 hundredths of a kilogram', () => {
    expect(new Tree('Swamp Gum', 2).getFood()).toBe(68);
  });

  test('rule 1: a count cannot be negative', () => {
    const tree = new Tree('Wattle', 6);
    expect(() => tree.setCount(-1)).toThrow(RangeError);
  });
});

describe('runRescue', () => {
  test('rules 2 and 17: welcomes the leader, and says goodbye when the input ends', () => {
    const { text } = pretend({ answers: [] });
    expect(text).toMatch(/welcome/);
    expect(text).toMatch(/goodbye/);
  });

  test('rule 3: explains a budget that is too small', () => {
    expect(pretend({ answers: ['Ada', '99'] }).text).toContain('sorry');
  });

  test('rule 6: names the line at fault in trees.txt', () => {
    const trees = '2,4,5,0,6\n2,four,5,0,6\n' + '2,4,5,0,6\n'.repeat(8);
    expect(pretend({ answers: ['Ada', '150'], trees }).text).toMatch(/sorry.*line 2/);
  });

  test('rule 9: shows the status of the first point', () => {
    const { text } = pretend({ answers: ['Ada', '150'], rolls: { healthy: 7, injured: 1, predators: 2 } });
    expect(text).toContain('injured koalas: 1');
    expect(text).toContain('healthy koalas: 7');
    expect(text).toContain('food: 7.86');
    expect(text).toContain('shelter trees: 6');
    expect(text).toContain('predators: 2');
    expect(text).toContain('budget: $150');
  });

  test('rules 10, 13 and 14: one injured koala is rescued, and the other dies', () => {
    const { text } = pretend({ answers: ['Ada', '150', 'A', 'D'], rolls: { injured: 2 } });
    expect(text).toContain('deaths here: 1');
    expect(text).toContain('budget left: $130');
  });

  test('rules 15 and 16: a whole mission ends with the summary and updatedTrees.txt', () => {
    const { text, files } = pretend({ answers: ['Ada', '150', ...TEN_TIMES_D], rolls: { Wattle: 5 } });
    expect(text).toContain('trees lost: 1');
    expect(text).toContain('mission accomplished');
    expect(files['updatedTrees.txt']).toMatch(/^2,4,5,0,5\s+2,4,5,0,6/);
  });
});
