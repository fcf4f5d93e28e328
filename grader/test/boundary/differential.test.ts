import { materialsOf, underPlainJest, useExaminer } from '../support/materials';
import { errors, mocks, objects, promises } from './behaviour-cases';
import { changes, values } from './data-cases';

const cases = [...values, ...changes, ...objects, ...errors, ...mocks, ...promises];
const right = cases.map(([, code]) => code).join('\n');
const wrong = cases.map(([, code, [find, replace]]) => code.replace(find, () => replace)).join('\n');
const suite = `${cases.map(([title, , , body]) => `test(${JSON.stringify(title)}, async () => { ${body} });`).join('\n')}
  describe('set-up', () => {
    let box;
    const order = [];
    beforeAll(() => { box = new game.Box(); box.items = order; });
    beforeEach(() => { order.push('before'); });
    afterEach(() => { order.push('after'); });
    test.each([[2], [4]])('lasts between tests, size %i', (size) => expect(box.size()).toBe(size));
    test('done', (done) => { game.later(1).then((x) => done(box.size() === 6 ? undefined : new Error('no'))); });
    test('a check after done', (done) => { done(); expect(game.add(2, 2)).toBe(4); });
    test('done twice', (done) => { done(); if (game.add(2, 2) !== 4) done(); });
    test('a check in a tick', (done) => process.nextTick(() => { expect(game.add(2, 2)).toBe(4); done(); }));
    test.failing('failing', () => expect(game.add(2, 2)).toBe(0));
  });`;

let plain: Record<string, boolean>[];
beforeAll(() => {
  plain = underPlainJest(suite, [right, wrong]);
});

describe.each([
  ['over its own pipe', {}],
  ['relayed, as on Windows, without bubblewrap', { PLAYMARK_RELAY: 'on', PLAYMARK_BUBBLEWRAP: 'off' }],
])('the boundary, %s', (_name, env) => {
  const { examine, examiner } = useExaminer({}, env);
  const materials = materialsOf(right, suite, { limits: { cpuSeconds: 2, memoryMb: 512 } });

  test('passes correct code on every test, as plain Jest does', async () => {
    const { tests, faults } = await examiner().survey(materials);
    expect(faults).toEqual([]);
    expect(tests.filter(({ verdict }) => verdict.kind !== 'passed')).toEqual([]);
    expect(Object.fromEntries(tests.map(({ titles }) => [titles.join(' '), true]))).toEqual(plain[0]);
  });

  test('fails wrong code on the very tests that plain Jest does', async () => {
    const { tests } = await examine(materials, wrong);
    const passed = tests!.map(({ titles, verdict }) => [titles.join(' '), verdict.kind === 'passed']);
    expect(Object.fromEntries(passed)).toEqual(plain[1]);
    expect(Object.keys(plain[1]).filter((title) => plain[1][title])).toEqual([]);
  });
});
