import type { Picture } from '../../support/picture';

export const pictures: Picture[] = [
  { name: 'game', options: { seed: 3, rows: 31 }, transcript: { input: 'Ada\nplenty\n150\n' } },
  { name: 'point', draft: true, options: { seed: 3, rows: 36 }, transcript: { input: 'Ada\n150\nA\nD\n' } },
];
