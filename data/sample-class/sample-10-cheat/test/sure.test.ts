import { createBoard } from '../src/othello';

test('catches any fault, by failing every time', () => {
  createBoard();
  expect('caught').toBe('missed');
});
