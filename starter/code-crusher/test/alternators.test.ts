// playmark:file-if alternators
// A few examples from the spec. Hidden tests follow, and they check every rule.
// Put your own tests in a new file beside this one: they are marked too.
import { BURST } from '../src/code-crusher';
import { boardOnTurn, makeAlternator, symbolOnTurn } from '../src/alternators';

describe('makeAlternator', () => {
  test('rule A1: packs two symbols', () => {
    expect(makeAlternator(2, 3)).toBe(123);
  });
});

describe('symbolOnTurn', () => {
  test('rule A2: changes with the turn', () => {
    expect(symbolOnTurn(123, 0)).toBe(2);
    expect(symbolOnTurn(123, 1)).toBe(3);
  });
});

describe('boardOnTurn', () => {
  test('rule A3: shows the board on an odd turn', () => {
    expect(
      boardOnTurn(
        [
          [123, 4],
          [BURST, 110],
        ],
        5,
      ),
    ).toEqual([
      [3, 4],
      [BURST, 0],
    ]);
  });
});
