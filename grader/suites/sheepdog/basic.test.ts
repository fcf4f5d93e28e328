import { createGame, fixedSetup, readDirection, renderText } from '../../../solution/sheepdog/src/sheepdog';
import {
  at,
  copySetup,
  copySquare,
  dogIn,
  field,
  linesOf,
  meadow,
  moment,
  press,
  sheepIn,
  STANDARD_LINES,
  standardField,
} from './support/fields';

describe('fixedSetup', () => {
  test('rule 2: the field is 8 by 8, with a pen of 2 by 3 and no bushes', () => {
    expect(copySetup(fixedSetup())).toMatchObject({
      rows: 8,
      cols: 8,
      pen: { row: 1, col: 4, rows: 2, cols: 3 },
      bushes: [],
    });
  });

  test('rule 2: the dog and five sheep stand where the picture has them', () => {
    const { dog, sheep } = copySetup(fixedSetup());
    expect({ dog, sheep }).toEqual({ dog: at(7, 0), sheep: standardField().sheep });
  });
});

describe('readDirection', () => {
  const read = (...lines: string[]) => lines.map((line) => readDirection(line));

  test('rule 3: w, a, s and d are up, left, down and right', () => {
    expect(read('w', 'a', 's', 'd')).toEqual(['up', 'left', 'down', 'right']);
  });

  test('rule 3: capitals mean the same', () => {
    expect(read('W', 'A', 'S', 'D')).toEqual(['up', 'left', 'down', 'right']);
  });

  test('rule 3: spaces round the letter do not matter', () => {
    expect(read(' w', 'a ', '   s  ')).toEqual(['up', 'left', 'down']);
  });

  test('rule 3: only those four letters, alone on the line, mean a direction', () => {
    const lines = ['', ' ', 'x', 'ww', 'w a', 'down', 'constructor', 'd'];
    expect(lines.filter((line) => readDirection(line) !== undefined)).toEqual(['d']);
  });
});

const yard = () =>
  field(
    '- - - - - - -', //
    '- - P P P - -',
    '- - P P P - -',
    '- - - - - - -',
    'D - - - - S -',
  );
const yardWithDogAt = (row: number, col: number) => createGame({ ...yard(), dog: at(row, col) }, 'basic');

describe('createGame: the dog', () => {
  test('rule 6: a new game is laid out as its set-up says', () => {
    expect(copySetup(createGame(yard(), 'basic').snapshot())).toEqual(yard());
  });

  test('rule 4: the dog moves one square in each direction', () => {
    const game = createGame(meadow(at(5, 3), at(8, 8)), 'basic');
    const visited = [...'wdsa'].map((key) => ({ moved: press(game, key)[0], ...dogIn(game) }));
    expect(visited).toEqual(
      [at(4, 3), at(4, 4), at(5, 4), at(5, 3)].map((square) => ({ moved: true, ...square })),
    );
  });

  test('rule 4: the dog can walk right round the pen, close beside it', () => {
    const game = yardWithDogAt(0, 1);
    expect(press(game, 'ddddsssaaaawww')).toEqual(Array(14).fill(true));
    expect(dogIn(game)).toEqual(at(0, 1));
  });

  test('rule 6: at the basic level the sheep stand still, near the dog or far from it', () => {
    const game = createGame(standardField(), 'basic');
    press(game, 'wwddw');
    expect(dogIn(game)).toEqual(at(4, 2));
    expect(sheepIn(game)).toEqual(standardField().sheep);
  });

  test('rule 6: a later move does not change an earlier snapshot', () => {
    const game = createGame(yard(), 'basic');
    const before = game.snapshot();
    press(game, 'w');
    expect([copySquare(before.dog), dogIn(game)]).toEqual([at(4, 0), at(3, 0)]);
  });

  test('rule 6: playing changes neither the set-up nor another game', () => {
    const setup = yard();
    const [first, second] = [createGame(setup, 'basic'), createGame(setup, 'basic')];
    press(first, 'wd');
    expect([dogIn(first), dogIn(second)]).toEqual([at(3, 1), at(4, 0)]);
    expect(setup).toEqual(yard());
  });
});

describe('createGame: obstacles', () => {
  test('rule 5: the dog cannot leave by the top or the left', () => {
    const game = yardWithDogAt(1, 0);
    expect(press(game, 'wwa')).toEqual([true, false, false]);
    expect(dogIn(game)).toEqual(at(0, 0));
  });

  test('rule 5: the dog cannot leave by the bottom or the right of a field that is not square', () => {
    const game = yardWithDogAt(3, 5);
    expect(press(game, 'ddss')).toEqual([true, false, true, false]);
    expect(dogIn(game)).toEqual(at(4, 6));
  });

  test('rule 5: the dog cannot enter the pen from any side', () => {
    const tries = [
      [0, 3, 's'],
      [3, 4, 'w'],
      [2, 1, 'd'],
      [1, 5, 'a'],
    ] as const;
    for (const [row, col, key] of tries) {
      const game = yardWithDogAt(row, col);
      expect(press(game, key)).toEqual([false]);
      expect(dogIn(game)).toEqual(at(row, col));
    }
  });

  test('rule 5: the dog cannot step on any of the sheep', () => {
    const game = createGame(meadow(at(5, 3), at(4, 3), at(5, 4), at(6, 3)), 'basic');
    expect(press(game, 'wdsa')).toEqual([false, false, false, true]);
    expect(dogIn(game)).toEqual(at(5, 2));
  });
});

describe('renderText: the field', () => {
  const expectDrawn = (...lines: string[]) =>
    expect(linesOf(renderText(moment(field(...lines)))).slice(0, lines.length)).toEqual(lines);

  test('rule 7: draws the standard field', () => {
    expectDrawn(...STANDARD_LINES);
  });

  test('rule 7: draws a field that is wider than it is tall', () => {
    expectDrawn('- - - - - - S', '- P P - - - -', '- P P - D - -', '- - - - - - -');
  });

  test('rule 7: draws a pen of 3 by 2 on a field that is taller than it is wide', () => {
    expectDrawn('- - - - D', '- S - - -', '- - P P -', '- - P P -', '- - P P -', '- - - - -');
  });

  test('rule 7: draws animals in the corners and side by side', () => {
    expectDrawn('S S - - S', '- P P - -', '- P P S -', 'S - - S D');
  });

  test('rule 7: draws the snapshot that it is given each time, and leaves it alone', () => {
    const before = () => moment(field('D - - S', '- P P -', '- P P -', '- - - -'));
    const given = before();
    expect(linesOf(renderText(given))[0]).toBe('D - - S');
    expect(linesOf(renderText({ ...before(), dog: at(0, 1) }))[0]).toBe('- D - S');
    expect(given).toEqual(before());
  });
});
