import { makeMove, nextPlayer, outcome } from '../../../solution/othello/src/othello';
import type { Board, Player, Rules } from '../../../solution/othello/src/othello';
import { at, BLACK, boardWith, standardStart, WHITE } from './boards';

/** Black can play c1. White has no move. */
const whiteStuck = () => boardWith({ black: 'a1', white: 'b1' });
/** White can play h3. Black has no move. */
const blackStuck = () => boardWith({ black: 'h2', white: 'h1' });
/** Under the standard rules, neither player can move. */
const bothStuck = () => boardWith({ black: 'a1 b1', white: 'g8 h8 h7' });

describe('nextPlayer', () => {
  test('rule 11: the players take turns', () => {
    expect(nextPlayer(standardStart(), BLACK)).toBe(WHITE);
    expect(nextPlayer(standardStart(), WHITE, 'standard')).toBe(BLACK);
  });

  test('rule 11: a stuck player passes', () => {
    expect(nextPlayer(whiteStuck(), BLACK)).toBe(BLACK);
    expect(nextPlayer(blackStuck(), WHITE)).toBe(WHITE);
  });

  test('rule 11: nobody is next when neither can move', () => {
    expect(nextPlayer(bothStuck(), BLACK)).toBeNull();
    expect(nextPlayer(boardWith({ black: 'a1' }, WHITE), WHITE, 'house')).toBeNull();
  });

  test('rule 11: nobody has to pass under the house rules', () => {
    expect(nextPlayer(whiteStuck(), BLACK, 'house')).toBe(WHITE);
    expect(nextPlayer(bothStuck(), WHITE, 'house')).toBe(BLACK);
  });
});

describe('outcome', () => {
  test('rule 12: the game goes on while either player can move', () => {
    expect(outcome(standardStart())).toBe('playing');
    expect(outcome(whiteStuck())).toBe('playing');
    expect(outcome(blackStuck(), 'standard')).toBe('playing');
  });

  test('rule 12: on a full board, the colour with more discs wins', () => {
    expect(outcome(boardWith({ white: 'a1 h1 a8 h8' }, BLACK))).toBe('black');
    expect(outcome(boardWith({ black: 'd4' }, WHITE), 'house')).toBe('white');
  });

  test('rule 12: equal counts are a draw', () => {
    const halves = boardWith({}, BLACK).map((row, index) => row.fill(index < 4 ? BLACK : WHITE));
    expect(outcome(halves)).toBe('draw');
  });

  test('rule 12: a standard game can end with squares still empty', () => {
    expect(outcome(bothStuck())).toBe('white');
    expect(outcome(boardWith({ black: 'd4 d5 e4' }))).toBe('black');
  });

  test('rule 12: a house game goes on until the board is full', () => {
    expect(outcome(bothStuck(), 'house')).toBe('playing');
    expect(outcome(boardWith({ empty: 'h8' }, BLACK), 'house')).toBe('playing');
    expect(outcome(boardWith({}), 'house')).toBe('playing');
  });
});

describe('whole games', () => {
  /** Plays a transcript to its end. The discs are counted here, so that countDiscs is marked only once. */
  function play(start: Board, transcript: string, rules: Rules) {
    let board = start;
    let player: Player | null = BLACK;
    for (const name of transcript.match(/../g)!) {
      expect(player).not.toBeNull();
      board = makeMove(board, at(name), player!);
      player = nextPlayer(board, player!, rules);
    }
    expect(player).toBeNull();
    const count = (colour: Player) => board.flat().filter((cell) => cell === colour).length;
    return { black: count(BLACK), white: count(WHITE), winner: outcome(board, rules) };
  }

  test('rules 7, 11 and 12: a wipe-out in nine moves', () => {
    expect(play(standardStart(), 'e6f4e3f6g5d6e7f5c5', 'standard')).toEqual({
      black: 13,
      white: 0,
      winner: 'black',
    });
  });

  test('rules 7, 11 and 12: a standard game with two passes', () => {
    const transcript =
      'd3e3f5c5c3g5f6f3f2f1g1d2c1e7f4b3g7d1h6b1c6h5c2g4c4b7c7c8e1d6' +
      'd7e6a1g2h3h7b2f8g3g6b8a8e2h2h4h1f7e8a4a3b6b5h8a2d8a5g8b4a6a7';
    expect(play(standardStart(), transcript, 'standard')).toEqual({ black: 41, white: 23, winner: 'black' });
  });

  test('rules 7, 10 and 12: a house game from a free opening', () => {
    const transcript =
      'c3c8d8b4a5d7b8c6c7c4c5d2d6e5e3c1d5a6a4a3f5e8f6e2e7b5e4b1d4b7a7e6' +
      'a2d1g6b2f2f3d3f8g3b3g2g7f4h7a1g4h2h5h8f7c2h4g8b6h6h1f1g5a8g1e1h3';
    expect(play(boardWith({}), transcript, 'house')).toEqual({ black: 41, white: 23, winner: 'black' });
  });
});
