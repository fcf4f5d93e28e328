import { selfNamingFinder } from '../../src/reports/tutors/self-naming';
import { submission } from '../similarity/programs';

test.each([
  ['Łukasz Invented', 'lukasz'],
  ['Søren Invented', 'Soren'],
  ['Seán Invented', 'SEAN'],
])('anonymous work by %s that is signed %s gives its author away', (name, signature) => {
  const work = submission('s1', [`let a;\n// By ${signature}\n`], { name });
  expect(selfNamingFinder({})(work)).toEqual(['src/game.ts:2']);
});
