// Earning anything in a tier can lift the ceiling, so every test here must fail on work that stops at intermediate.
import { createGame, createGraphicalView, createTextView } from '../../../solution/sheepdog/src/sheepdog';
import type { Game, Setup, Shape, Snapshot } from '../../../solution/sheepdog/src/types';
import {
  at,
  copySnapshot,
  field,
  linesOf,
  meadow,
  moment,
  press,
  sheepIn,
  STANDARD_LINES,
  standardField,
} from './support/fields';
import { expectBotToPenEverySheep, wideField } from './support/trials';

function sheepAfter(setup: Setup, keys: string) {
  const game = createGame(setup, 'advanced');
  press(game, keys);
  return sheepIn(game);
}

describe('createGame: reluctance', () => {
  test('rule 16: a sheep stands at the pen while the dog is two steps away, and goes in at one', () => {
    expect(sheepAfter(meadow(at(2, 2), at(2, 5)), 'd')).toEqual([at(2, 5)]);
    expect(sheepAfter(meadow(at(2, 2), at(2, 5)), 'dd')).toEqual([at(2, 6)]);
  });

  test('rule 16: it also balks with the dog diagonally next to it, while others run', () => {
    expect(sheepAfter(meadow(at(4, 4), at(3, 6), at(6, 5)), 'd')).toEqual([at(3, 6), at(7, 5)]);
  });

  test('rule 16: it runs to grass beside the pen, and balks only at the pen itself', () => {
    expect(sheepAfter(meadow(at(3, 3), at(3, 6)), 'd')).toEqual([at(3, 7)]);
    expect(sheepAfter(meadow(at(7, 6), at(4, 6)), 'ww')).toEqual([at(3, 6)]);
  });
});

describe('createGame: flocking', () => {
  test('rule 17: sheep far from the dog walk together, and stop when they meet', () => {
    const setup = meadow(at(8, 8), at(0, 0), at(0, 4));
    expect(sheepAfter(setup, 'a')).toEqual([at(0, 1), at(0, 3)]);
    expect(sheepAfter(setup, 'ada')).toEqual([at(0, 2), at(0, 3)]);
  });

  test('rule 17: a sheep flocks at five steps from the dog, and stands at four and at three', () => {
    const setup = meadow(at(8, 1), at(8, 5), at(4, 0), at(5, 0));
    expect(sheepAfter(setup, 'a')).toEqual([at(7, 5), at(4, 0), at(5, 0)]);
    expect(sheepAfter(meadow(at(8, 1), at(8, 4), at(5, 0), at(0, 0)), 'a')).toEqual([
      at(8, 4),
      at(5, 0),
      at(1, 0),
    ]);
  });

  test('rule 17: a sheep makes for the nearest other, and for the earliest of equals', () => {
    expect(sheepAfter(meadow(at(8, 8), at(3, 1), at(3, 5), at(0, 1)), 'a')[0]).toEqual(at(2, 1));
    expect(sheepAfter(meadow(at(8, 8), at(3, 1), at(3, 4), at(0, 1)), 'a')[0]).toEqual(at(3, 2));
  });

  test('rule 17: it takes the first of up, right, down and left that brings it nearer', () => {
    expect(sheepAfter(meadow(at(8, 8), at(0, 0), at(4, 3)), 'a')).toEqual([at(0, 1), at(3, 3)]);
    expect(sheepAfter(meadow(at(8, 8), at(0, 4), at(4, 0)), 'a')).toEqual([at(1, 4), at(3, 0)]);
  });

  test('rule 17: a flocking sheep never walks into the pen', () => {
    expect(sheepAfter(meadow(at(8, 0), at(1, 5), at(1, 8)), 'd')).toEqual([at(1, 5), at(1, 8)]);
    expect(sheepAfter(meadow(at(8, 0), at(1, 5), at(2, 8)), 'd')).toEqual([at(2, 5), at(2, 8)]);
  });

  test('rule 17: penned sheep are no company, so the last loose sheep stands', () => {
    const setup = meadow(at(2, 3), at(2, 5), at(8, 2), at(8, 8));
    expect(sheepAfter(setup, 'd')).toEqual([at(2, 6), at(8, 3), at(8, 7)]);
    expect(sheepAfter(meadow(at(2, 3), at(2, 5), at(8, 2)), 'da')).toEqual([at(2, 6), at(8, 2)]);
  });

  test.each([
    ['the standard field', standardField],
    ['a wide field with sheep in its corners', wideField],
  ])('rules 16 and 17: a bot pens every sheep on %s', (_name, setup) => {
    expectBotToPenEverySheep(createGame(setup(), 'advanced'), setup(), 'advanced');
  });
});

describe('createGame: observers', () => {
  function watch(game: Game) {
    const seen: Snapshot[] = [];
    const stop = game.subscribe({ update: (snapshot) => void seen.push(copySnapshot(snapshot)) });
    return { seen, stop, dogs: () => seen.map(({ dog }) => dog) };
  }
  const quietGame = () => createGame(meadow(at(8, 0), at(0, 0)), 'basic');

  test('rule 18: a new observer is told at once how the game stands', () => {
    const game = quietGame();
    press(game, 'w');
    expect(watch(game).dogs()).toEqual([at(7, 0)]);
  });

  test('rule 18: every observer is told once of each move, and not of a refused one', () => {
    const game = quietGame();
    const [first, second] = [watch(game), watch(game)];
    press(game, 'wad');
    expect(first.dogs()).toEqual([at(8, 0), at(7, 0), at(7, 1)]);
    expect(second.dogs()).toEqual([at(8, 0), at(7, 0), at(7, 1)]);
  });

  test('rule 18: an observer is told after the sheep have moved, and of a restart', () => {
    const start = () => meadow(at(2, 2), at(2, 5));
    const game = createGame(start(), 'intermediate');
    const { seen } = watch(game);
    press(game, 'd');
    game.restart();
    expect(seen).toEqual([moment(start()), moment(meadow(at(2, 3), at(2, 6)), 1, true), moment(start())]);
  });

  test('rule 18: stopping ends the updates for that observer only, even if it is done twice', () => {
    const game = quietGame();
    const [first, second] = [watch(game), watch(game)];
    first.stop();
    first.stop();
    press(game, 'w');
    expect([first.seen.length, second.seen.length]).toEqual([1, 2]);
  });

  test('rule 18: an observer that stops during its own update costs the others nothing', () => {
    const game = quietGame();
    const before = watch(game);
    let updates = 0;
    const stop = game.subscribe({
      update: () => {
        if (++updates === 2) stop();
      },
    });
    const after = watch(game);
    press(game, 'ww');
    expect([before.seen.length, updates, after.seen.length]).toEqual([3, 2, 3]);
  });

  test('rule 18: an observer hears only from its own game', () => {
    const [mine, other] = [quietGame(), quietGame()];
    const observer = watch(mine);
    press(other, 'd');
    press(mine, 'w');
    expect(observer.dogs()).toEqual([at(8, 0), at(7, 0)]);
  });
});

describe('createTextView', () => {
  test('rule 19: the text view shows the field once for each update', () => {
    const shown: string[] = [];
    const view = createTextView((text) => void shown.push(linesOf(text)[7]));
    view.update(moment(standardField()));
    view.update(moment({ ...standardField(), dog: at(7, 1) }, 1));
    expect(shown).toEqual(['D - - - - - - -', '- D - - - - - -']);
  });
});

/** Reads a picture back into the text view's symbols, by the colour at the centre of each square. */
function readPicture(shapes: readonly Shape[], { rows, cols }: Setup): string[] {
  const symbols: Record<string, string> = { lightgreen: '-', red: 'P', white: 'S', black: 'D' };
  const copies = Array.from(shapes, ({ kind, x, y, width, height, colour }) => ({
    kind,
    x,
    y,
    width,
    height,
    colour,
  }));
  const symbolAt = (row: number, col: number) => {
    const top = copies.findLast(({ kind, x, y, width, height }) => {
      const across = Math.abs((2 * (col + 0.5 - x)) / width - 1);
      const down = Math.abs((2 * (row + 0.5 - y)) / height - 1);
      return (kind === 'ellipse' ? Math.hypot(across, down) : Math.max(across, down)) <= 1;
    });
    return top === undefined ? '(nothing)' : (symbols[top.colour] ?? `(${top.colour})`);
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbolAt(row, col)).join(' '),
  );
}

describe('createGraphicalView', () => {
  function picturesOf(...setups: Setup[]) {
    const pictures: string[][] = [];
    let shown = setups[0];
    const view = createGraphicalView((shapes) => void pictures.push(readPicture(shapes, shown)));
    for (shown of setups) view.update(moment(shown));
    return pictures;
  }

  test('rule 20: grass is light green, the pen red, sheep white and the dog black', () => {
    expect(picturesOf(standardField())).toEqual([STANDARD_LINES]);
  });

  test('rule 20: x goes across and y goes down, on a field that is not square', () => {
    const lines = ['- - - - - S', '- P P - - -', '- P P - - -', '- P P - D -', '- - - - - -'];
    expect(picturesOf(field(...lines))).toEqual([lines]);
  });

  test('rule 20: a penned sheep is drawn on top of the pen', () => {
    expect(picturesOf(field('D - - S', '- X P -', '- P P -', '- - - -'))).toEqual([
      ['D - - S', '- S P -', '- P P -', '- - - -'],
    ]);
    // Penned sheep may share a square.
    const setup = field('D - - - S', '- - - - -', '- - - - -', '- - X P -', '- - P P -', '- - - - -');
    const sharing = [2, 3, 6].map((count) => ({
      ...setup,
      sheep: [...Array.from({ length: count }, () => at(3, 2)), at(0, 4)],
    }));
    const lines = ['D - - - S', '- - - - -', '- - - - -', '- - S P -', '- - P P -', '- - - - -'];
    expect(picturesOf(...sharing)).toEqual([lines, lines, lines]);
  });

  test('rule 20: each update paints one whole picture, with nothing left from the last', () => {
    const first = ['D - - S', '- P P -', '- P P -', '- - - -'];
    const second = ['- D - -', '- P P S', '- P P -', '- - - -'];
    expect(picturesOf(field(...first), field(...second))).toEqual([first, second]);
  });

  test('rules 18 to 20: both views show one game at the same time', () => {
    const game = createGame(standardField(), 'basic');
    const showing = { text: [''], picture: [''] };
    game.subscribe(createTextView((text) => void (showing.text = linesOf(text).slice(0, 8))));
    game.subscribe(
      createGraphicalView((shapes) => void (showing.picture = readPicture(shapes, standardField()))),
    );
    press(game, 'dd');
    const lines = STANDARD_LINES.with(7, '- - D - - - - -');
    expect(showing).toEqual({ text: lines, picture: lines });
  });
});
