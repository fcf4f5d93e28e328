import { maskWord, pickWord } from '../../../solution/hangman/src/hangman';

function bank() {
  return [
    { topic: 'Fruit', word: 'mango' },
    { topic: 'Rivers', word: 'Nile' },
    { topic: 'Fruit', word: 'lime' },
    { topic: 'Fruit trees', word: 'quince' },
    { topic: 'Rivers', word: 'Rio Grande' },
    { topic: 'Fruit', word: 'fig' },
  ];
}

/** Each word must come up for an equal share of evenly spread numbers, give or take one at a boundary. */
function expectEvenPicks(topic: string | null, words: string[]) {
  const draws = 120;
  const entries = bank();
  const picked = Array.from(
    { length: draws },
    (_, at) => pickWord(entries, topic, () => (at + 0.5) / draws).word,
  );
  expect([...new Set(picked)].sort()).toEqual([...words].sort());
  for (const word of words) {
    const times = picked.filter((pick) => pick === word).length;
    expect(Math.abs(times - draws / words.length)).toBeLessThanOrEqual(1);
  }
}

describe('pickWord', () => {
  test('rule 1: gives the whole entry when a topic has only one', () => {
    expect(pickWord(bank(), 'Fruit trees', () => 0.4)).toEqual({ topic: 'Fruit trees', word: 'quince' });
  });

  test('rule 1: gives each word on the topic the same chance', () => {
    expectEvenPicks('Fruit', ['mango', 'lime', 'fig']);
  });

  test('rule 1: gives every word the same chance when any topic will do', () => {
    expectEvenPicks(null, ['mango', 'Nile', 'lime', 'quince', 'Rio Grande', 'fig']);
  });

  test('rule 1: works for the smallest and the largest random numbers', () => {
    for (const number of [0, 0.999999]) {
      expect([bank()[1], bank()[4]]).toContainEqual(pickWord(bank(), 'Rivers', () => number));
    }
  });

  test('rule 1: calls random exactly once', () => {
    let calls = 0;
    pickWord(bank(), 'Fruit', () => (calls++ * 0.37 + 0.1) % 1);
    expect(calls).toBe(1);
  });

  test('rule 1: leaves the bank as it was', () => {
    const entries = bank();
    expect(bank()).toContainEqual(pickWord(entries, null, () => 0.6));
    expect(bank()).toContainEqual(pickWord(entries, 'Rivers', () => 0.6));
    expect(entries).toEqual(bank());
  });
});

describe('maskWord', () => {
  test.each([
    ['rule 2: hides every letter at first', 'Zambezi', '', '*******'],
    ['rule 2: shows a guessed letter in its place', 'mango', 'no', '**n*o'],
    ['rule 2: shows a letter everywhere that it occurs', 'banana', 'a', '*a*a*a'],
    ['rule 2: shows a capital when its small letter is guessed', 'Amazon', 'az', 'A*az**'],
    ['rule 2: takes no notice of wrong letters', 'fig', 'xgz', '**g'],
    ['rule 2: shows the whole word once it is guessed', 'Ohio', 'iho', 'Ohio'],
    ['rule 3: shows spaces from the start', 'Bay of Fundy', '', '*** ** *****'],
    ['rule 3: shows hyphens and apostrophes from the start', "jack-o'-lantern", 'a', "*a**-*'-*a*****"],
  ])('%s', (_title, word, tried, masked) => {
    expect(maskWord(word, [...tried])).toBe(masked);
  });

  test('rule 2: leaves the tried letters as they were', () => {
    const tried = ['m', 'e', 'z'];
    expect(maskWord('lime tree', tried)).toBe('**me **ee');
    expect(tried).toEqual(['m', 'e', 'z']);
  });
});
