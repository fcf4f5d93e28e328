import { checkMove, createBoard, legalMoves, makeMove, outcome, parseLocation } from '../src/othello';

test('everything runs', () => {
  parseLocation('a1');
  parseLocation('no');
  const board = createBoard();
  checkMove(board, { x: 0, y: 0 }, 1);
  makeMove(board, { x: 4, y: 3 }, 1);
  outcome(board);
  legalMoves(createBoard('house'), 1, 'house');
  const empty = createBoard('house', true);
  legalMoves(empty, 1, 'house');
  outcome(empty);
  empty[0][0] = 1;
  outcome(empty);
  empty[0][0] = 2;
  outcome(empty);
});
