import path from 'node:path';
import fc from 'fast-check';
import { buildDigest } from '../../src/basics/built';
import { readSealedJson, writeSealedJson } from '../../src/basics/sealed-file';
import { digestOf } from '../../src/runner/cache';
import { cachedPairs } from '../../src/similarity/cached-pairs';
import { scratchFolder } from '../support/scratch';
import { program } from './programs';

const filesOf = (...seeds: number[]) => ({
  'src/game.ts': seeds.flatMap((seed) => program(seed, 3)).join(''),
});
const classOf = (works: number[][]) =>
  works.map((seeds, index) => ({
    kind: 'student' as const,
    id: `s${index}`,
    name: '',
    files: filesOf(...seeds),
    documents: [],
  }));

test('however the class and the starter change between runs, the cache changes no pair', async () => {
  const cacheFolder = scratchFolder();
  const seeds = fc.uniqueArray(fc.nat(3), { maxLength: 2 });
  let pairsSeen = 0;
  const check = fc.asyncProperty(fc.array(seeds, { maxLength: 5 }), fc.nat(1), async (works, given) => {
    const afresh = await cachedPairs(classOf(works), filesOf(given), undefined);
    expect(await cachedPairs(classOf(works), filesOf(given), cacheFolder)).toEqual(afresh);
    pairsSeen += afresh.length;
  });
  await fc.assert(check, { seed: 1, numRuns: 40 });
  expect(pairsSeen).toBeGreaterThan(10);
});

test('only new work is read, and work that has gone is forgotten', async () => {
  const cacheFolder = scratchFolder();
  const [file, key] = [path.join(cacheFolder, 'similarity-hashes'), digestOf(buildDigest(), {})];
  const [first, second, third, fourth] = [1, 2, 3, 4].map((seed) => digestOf(filesOf(seed)));
  const kept = () => readSealedJson<Record<string, string>>(file, key)!;
  expect(await cachedPairs(classOf([[1], [2], [3]]), {}, cacheFolder)).toEqual([]);
  expect(Object.keys(kept())).toEqual([first, second, third]);

  // If the second were read again, it would be unlike the first.
  writeSealedJson(file, key, { ...kept(), [second]: kept()[first] });
  const pairs = await cachedPairs(classOf([[1], [2], [4]]), {}, cacheFolder);
  expect(pairs).toMatchObject([{ a: 0, b: 1, similarity: 1 }]);
  expect(Object.keys(kept())).toEqual([first, second, fourth]);
});
