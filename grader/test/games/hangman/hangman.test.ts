import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { applyGuess, gameStatus, maskWord, type Round } from '../../../../solution/hangman/src/hangman';
import type { State } from '../../../../starter/hangman/ui/scene';
import { parseWordBank } from '../../../../starter/hangman/ui/word-bank';
import { checkout } from '../../support/playmark';
import { scratchFolder } from '../../support/scratch';
import { mutantNames, playGame, playText, type GameOptions, type PlayedGame } from '../../support/terminal';

let game: PlayedGame;
afterEach(() => game?.close());

function withWord(word: string, options: GameOptions = {}): GameOptions {
  const cwd = scratchFolder({ 'mine.csv': `topic,word\nPlaces,${word}\n` });
  return { cwd, args: ['--words', 'mine.csv'], ...options };
}

describe('Hangman in a terminal', () => {
  test('is won and then lost by keys, and the streak follows', async () => {
    game = await playGame('hangman', withWord('New York'));
    await game.press('enter', ...'Nzo');
    expect(game.text()).toMatch(/Places[^]*N {3}\* {3}\* {7}\* {3}o {3}\* {3}\*[^]*Wrong Z/);
    await game.type('z');
    expect(game.text()).toContain('You have tried Z already.');
    await game.type('7');
    expect(game.text()).toMatch(/Guess one letter[^]*Lives ● ● ● ● ● ·/);
    await game.type('ewyrk');
    await game.settle();
    expect(game.text()).toMatch(/Streak 1 {3}Best 1[^]*You got it!/);
    await game.press('enter', ...'abcdfgh');
    expect(game.text()).toMatch(/Streak 0 {3}Best 1[^]*It was "New York"/);
    await game.press('escape', 'escape');
    expect(game.status).toBe(0);
  });

  test.each([
    [80, 24],
    [140, 44],
  ])('is won by mouse alone at %i by %i', async (columns, rows) => {
    game = await playGame('hangman', { columns, rows });
    await game.clickText('Colours');
    const { entry } = game.state<State>().run!;
    expect(entry.topic).toBe('Colours');
    for (const letter of new Set(entry.word.replaceAll(' ', ''))) await game.clickTarget(`key:${letter}`);
    expect(game.text()).toContain('You got it!');
    await game.clickText('Next word');
    expect(game.text()).toMatch(/Streak 1[^]*Guess a letter/);
  });

  test('shows right and wrong letters, and the figure, without colour', async () => {
    game = await playGame('hangman', withWord('Quito', { env: { NO_COLOR: '1' } }));
    const figure = () =>
      game
        .lines()
        .slice(1, -1)
        .map((line) => line.slice(0, 32))
        .join('');
    await game.press('enter', 'q', 'enter');
    const seen = new Set([figure()]);
    for (const letter of 'wasdf') {
      await game.type(letter);
      await game.settle();
      seen.add(figure());
    }
    expect(game.text()).toMatch(/\(Q\) +× +E/);
    expect(seen.size).toBe(6);
  });

  test.each(['q', 'Q'])('%s costs no life: it asks, and quits when it is pressed again', async (key) => {
    game = await playGame('hangman', withWord('Oslo'));
    await game.press('enter', key);
    expect(game.text()).toContain('Q is a letter too.');
    await game.press('escape');
    expect(game.state<State>().run!.round).toMatchObject({ tried: [], misses: 0 });
    await game.press(key, key);
    expect(game.status).toBe(0);
  });

  test('shows all of the longest word that a bank may have', async () => {
    game = await playGame('hangman', withWord('ab'.repeat(20)));
    await game.press('enter', 'a');
    expect(game.text()).toContain('a*'.repeat(20));
  });

  test('gives every word on a topic a turn, in an order that the seed repeats', async () => {
    const wordsFor = async (seed: number) => {
      game = await playGame('hangman', { seed });
      await game.press('down');
      const words = [];
      while (words.length < 6) {
        await game.press('enter');
        words.push(game.state<State>().run!.entry.word);
        await game.press('escape');
      }
      await game.close();
      return words;
    };
    const words = await wordsFor(3);
    expect(new Set(words).size).toBe(6);
    expect(await wordsFor(3)).toEqual(words);
    expect(await wordsFor(4)).not.toEqual(words);
  });

  test('with the bare stubs, says which function to write', async () => {
    game = await playGame('hangman', { logic: 'stubs' });
    await game.press('enter');
    expect(game.text()).toMatch(/pickWord is not written yet[^]*src\/hangman.ts:\d+[^]*Rule 1/);
    await game.press('enter');
    expect(game.text()).toContain('Choose a topic');
  });

  test.each(mutantNames('hangman'))('survives the mutant %s', async (mutant) => {
    game = await playGame('hangman', withWord('Alaska Bay', { logic: { mutant } }));
    for (const keys of ['\r', 'Az7z', 'lskby', '\r', 'cdefghij', '\r']) {
      await game.type(keys);
      if (game.faulted()) await game.press('enter');
      await game.settle();
    }
    expect(game.lines()[0]).toContain('Running your code');
    expect(await game.close()).toBe(0);
  });

  test('accepts the alternative solution', async () => {
    game = await playGame('hangman', withWord('Oslo', { logic: { alternative: 'other-choices' } }));
    await game.press('enter', ...'zoosl');
    expect(game.text()).toContain('You got it!');
  });
});

test('with no terminal, Hangman is played line by line', async () => {
  const run = await playText('hangman', { ...withWord('Oslo'), input: 'z\nno\n O \ns\nl\nn\n' });
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(/There is no Z[^]*Guess one letter[^]*Word: {2}O\*\*o[^]*Streak: 1\. Best: 1\./);
});

test('any order of letters ends a round, and it is won just when no star is left', () => {
  const letters = fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz'], { minLength: 26 });
  const property = fc.property(fc.stringMatching(/^[A-Z][a-zA-Z '-]{0,30}$/), letters, (word, order) => {
    let round: Round = { word, tried: [], misses: 0 };
    for (const letter of order) if (gameStatus(round) === 'playing') round = applyGuess(round, letter);
    const hasStars = maskWord(word, round.tried).includes('*');
    expect([gameStatus(round), round.misses === 6]).toEqual([hasStars ? 'lost' : 'won', hasStars]);
  });
  fc.assert(property, { seed: 1 });
});

describe('a word bank', () => {
  test('comes with six words on each of six topics', () => {
    const bank = parseWordBank(readFileSync(path.join(checkout, 'data/hangman-words.csv'), 'utf8'), 'bank');
    const topics = [...new Set(bank.map(({ topic }) => topic))];
    expect(topics.map((name) => bank.filter(({ topic }) => topic === name).length)).toEqual([
      6, 6, 6, 6, 6, 6,
    ]);
  });

  test.each([
    'topic;word\nPlaces;Lima\nPlaces;Côte d’Or',
    'Words\n\n"Word","Topic",\n"Lima","Places",\n,,\n Cote d\'Or , PLACES,\n',
    "sep=;\nMy list; 2nd term\nTOPICS\tWORDS\nPlaces\tLima\n\nPlaces\tCote d'Or",
  ])('reads the same however it was saved: %j', (text) => {
    expect(parseWordBank(text, 'bank')).toEqual([
      { topic: 'Places', word: 'Lima' },
      { topic: 'Places', word: "Cote d'Or" },
    ]);
  });

  test.each([
    ['cat\ndog', 'bank:1: a word bank starts with the header'],
    ['topic,word\n', 'bank:1: there are no words'],
    ['Title\ntopic,word\n\nPets,cat\nPets,k9', 'bank:5: "k9" has "9" in it'],
    ['topic,word\nPets,cat,dog', 'bank:2: this row has more cells'],
    ['topic,word\nPets,', 'bank:2: this row has no word'],
    ['topic,word\nPets,"cat\nPets,dog', 'bank:2: a quotation mark'],
    [`word\n${'a'.repeat(41)}`, 'bank:2: a word may have at most 40'],
  ])('that is wrong gets its line and the cause: %j', (text, message) => {
    expect(() => parseWordBank(text, 'bank')).toThrow(message);
  });

  test('of over 10,000 words is refused', () => {
    expect(() => parseWordBank(`word\n${'cat\n'.repeat(10_001)}`, 'bank')).toThrow('bank:10002: a bank may');
  });
});
