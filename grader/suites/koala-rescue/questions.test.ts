import { figures, play, refused, START } from './scripted-mission';

describe('questions', () => {
  test('rule 2: welcomes the leader, and takes a name of 1 or of 15 letters', () => {
    expect(play({ answers: [] }).screens[0]).toMatch(/welcome/i);
    expect(refused(play({ answers: ['X'] }))).toEqual([false]);
    expect(refused(play({ answers: ['Abcdefghijklmno'] }))).toEqual([false]);
  });

  test('rule 2: explains a name that is empty or too long, and asks again', () => {
    const answers = ['', '   ', 'Abcdefghijklmnop', 'Ada'];
    expect(refused(play({ answers }))).toEqual([true, true, true, false]);
  });

  test('rule 2: explains a name that is not all letters, and asks again', () => {
    const answers = ['R2D2', 'Ada Byron', 'Ada!', 'A_a', 'Ada'];
    expect(refused(play({ answers }))).toEqual([true, true, true, true, false]);
  });

  test('rule 3: takes a budget of 100 or of 200, with or without a dollar sign', () => {
    for (const budget of ['100', '200', '$175']) {
      expect(refused(play({ answers: ['Ada', budget] }))).toEqual([false, false]);
    }
  });

  test('rule 3: explains a budget that is out of range, and asks again', () => {
    const answers = ['Ada', '99', '201', '-150', '150'];
    expect(refused(play({ answers }))).toEqual([false, true, true, true, false]);
  });

  test('rule 3: explains a budget that is not plain digits, and asks again', () => {
    const wrong = ['', 'lots', '150.5', '150abc', '1e2', '0x64', '1 50'];
    expect(refused(play({ answers: ['Ada', ...wrong, '150'] }))).toEqual([
      false,
      ...wrong.map(() => true),
      false,
    ]);
  });

  test('rules 2, 3 and 9: ignores spaces around an answer, and the letter case of a choice', () => {
    expect(refused(play({ answers: ['  Ada ', ' 150  ', ' d '] }))).toEqual([false, false, false]);
  });

  test('rule 9: explains a choice that is not on the menu, and stays at the point', () => {
    const wrong = ['', 'E', '1', 'DD', 'Done', 'constructor'];
    const mission = play({ answers: [...START, ...wrong] });
    expect(refused(mission).slice(2)).toEqual(wrong.map(() => true));
    expect(figures(mission.screens, 'Deaths here')).toEqual([]);
  });

  test.each([
    ['the name', []],
    ['the budget', ['Ada', 'lots']],
    ['the menu', [...START, 'D']],
  ])('rule 17: says goodbye, and asks and writes no more, when the input ends at %s', (_, answers) => {
    const { screens, unanswered, written } = play({ answers, endOfInput: true });
    expect(unanswered).toBe(1);
    expect(screens.at(-1)).toMatch(/goodbye/i);
    expect([...written.keys()]).toEqual([]);
  });
});
