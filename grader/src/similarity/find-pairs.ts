import type { Files } from '../basics/files';
import { fingerprintsOf, hashesOf, type Fingerprint } from './fingerprints';
import { matchesBetween } from './matches';
import { commonHashes, nearestNeighbours, scoreOf, type Likeness } from './neighbours';
import { CLOSE, LISTED, type Pair, type Party, type SharedLines } from './similarity';

/** In a small class, "most" could be just the copiers. */
const LEAST_FOR_COMMON = 5;
/** When more than this many have copied the reference, their pairs with each other would bury all the rest. */
const CROWD = 10;
const SHOWN_SIDE_BY_SIDE = 25;

/** Gives the hashes of the party at this position, and works them out only if it does not have them. */
export type Recall = (index: number, workOut: () => Uint32Array) => Uint32Array;

/** @param parties The students first. The pairs name them by their position. */
export function findPairs(
  parties: readonly Party[],
  starter: Files,
  recall: Recall = (_index, workOut) => workOut(),
): Pair<number>[] {
  const given = new Set(fingerprintsOf(starter, 1).map(({ hash }) => hash));
  const hashes = parties.map(({ files }, index) => recall(index, () => hashesOf(files, given)));
  const positionsOf = (kind: Party['kind']): number[] =>
    parties.flatMap((party, index) => (party.kind === kind ? [index] : []));
  const [students, references] = [positionsOf('student'), positionsOf('reference')];

  // Nothing counts as common here, so that the reference is recognised however many copied it.
  const withReference = students
    .flatMap((a) =>
      references
        .map((b) => ({ a, b, score: scoreOf(hashes[a], hashes[b]) }))
        .sort((x, y) => y.score - x.score)
        .slice(0, 1),
    )
    .filter(({ score }) => score >= LISTED);
  const copiers = withReference.filter(({ score }) => score >= CLOSE).map(({ a }) => a);
  const crowd = new Set(copiers.length > CROWD ? copiers : []);

  const common = commonHashes(
    students.map((index) => hashes[index]),
    Math.max(LEAST_FOR_COMMON, Math.floor(students.length / 2)),
  );
  const own = hashes.map((list, index) =>
    list.filter((hash) => parties[index].kind !== 'reference' && !common.has(hash)),
  );
  const withOthers = nearestNeighbours(own, LISTED).filter(
    ({ a, b }) => parties[a].kind === 'student' && !(crowd.has(a) && crowd.has(b)),
  );

  const detail = (likenesses: Likeness[], ignored: (hash: number) => boolean): Pair<number>[] =>
    likenesses
      .sort((x, y) => y.score - x.score || x.a - y.a || x.b - y.b)
      .map(({ a, b, score }, rank) => ({
        a,
        b,
        similarity: Math.floor(score * 1000) / 1000,
        shared:
          rank < SHOWN_SIDE_BY_SIDE ? sharedLines(parties[a].files, parties[b].files, ignored) : undefined,
      }));
  return [
    ...detail(withOthers, (hash) => given.has(hash) || common.has(hash)),
    ...detail(withReference, (hash) => given.has(hash)),
  ].sort((x, y) => y.similarity - x.similarity);
}

function sharedLines(a: Files, b: Files, ignored: (hash: number) => boolean): Pair['shared'] {
  const [left, right] = [a, b].map((files) => fingerprintsOf(files).filter(({ hash }) => !ignored(hash)));
  return { a: linesAlsoIn(left, right), b: linesAlsoIn(right, left), matches: matchesBetween(left, right) };
}

function linesAlsoIn(own: readonly Fingerprint[], other: readonly Fingerprint[]): SharedLines {
  const hashes = new Set(other.map(({ hash }) => hash));
  const byFile = new Map<string, Set<number>>();
  for (const { file, firstLine, lastLine } of own.filter(({ hash }) => hashes.has(hash))) {
    const lines = byFile.get(file) ?? new Set();
    for (let line = firstLine; line <= lastLine; line++) lines.add(line);
    byFile.set(file, lines);
  }
  return [...byFile].map(([file, lines]) => ({ file, lines: [...lines] }));
}
