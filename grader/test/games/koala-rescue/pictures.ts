import type { Picture } from '../../support/picture';

export const pictures: Picture[] = [
  { name: 'game', options: { seed: 3, rows: 39 }, transcript: { input: 'Ada\n150\nD\n' } },
  { name: 'start', draft: true, options: { seed: 3, rows: 31 }, transcript: { input: 'Ada\nplenty\n150\n' } },
  { name: 'ending', draft: true, transcript: { input: `Ada\n150\n${'A\nD\n'.repeat(10)}` } },
];
