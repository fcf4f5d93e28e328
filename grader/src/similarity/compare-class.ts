import type { Assignment } from '../course/assignment';
import { filesWhere, type Files } from '../basics/files';
import { isCode, rolesOf } from '../course/file-roles';
import { count } from '../basics/words';
import { downloadName } from '../intake/download-name';
import type { Formats } from '../intake/formats';
import { readClass } from '../intake/read-class';
import type { Submission } from '../intake/submission';
import { cachedPairs } from './cached-pairs';
import { formsOf } from './reference-forms';
import { CLOSE, type Pair, type Party, type Similarity } from './similarity';

export interface Comparison {
  readonly assignment: Assignment;
  readonly submissions: readonly Submission[];
  /** Earlier years' submissions, each in any layout that `grade` reads. */
  readonly archives?: readonly string[];
  readonly formats?: Formats;
  readonly cacheFolder?: string;
}

/** Finds the pairs that are worth a person's look. Nothing here bears on a mark. */
export async function compareClass({
  assignment,
  submissions,
  archives = [],
  formats,
  cacheFolder,
}: Comparison): Promise<Similarity> {
  if (!assignment.policy.similarity.enabled) return { pairs: [], summary: [] };
  const { shape, starter, solution, alternatives } = assignment.materials;
  const { isSource } = rolesOf(shape);
  let parties = [
    ...partiesOf(submissions, 'student', ''),
    reference('(reference)', solution),
    ...alternatives.flatMap(({ name, files }) =>
      formsOf(files, solution, starter, isSource).map((form) => reference(`(alternative ${name})`, form)),
    ),
  ];
  for (const archive of archives) {
    const earlier = await readClass(archive, assignment, { formats });
    parties = parties.concat(partiesOf(earlier.submissions, 'archive', `${downloadName(archive)}/`));
  }
  parties = parties.map((party) => ({ ...party, files: filesWhere(party.files, isSource) }));
  const provided = filesWhere(starter, isCode);
  const pairs = (await cachedPairs(parties, provided, cacheFolder)).map((pair) => ({
    ...pair,
    a: parties[pair.a],
    b: parties[pair.b],
  }));
  return { pairs, summary: summarise(pairs) };
}

function reference(id: string, files: Files): Party {
  return { kind: 'reference', id, name: '', files, documents: [] };
}

function partiesOf(submissions: readonly Submission[], kind: Party['kind'], prefix: string): Party[] {
  const groups = new Set<string | undefined>();
  return submissions.flatMap(({ id, name, state, group, files, documents }) => {
    if (state !== 'received' || (group !== undefined && groups.has(group))) return [];
    groups.add(group);
    return [{ kind, id: prefix + id, name: group ?? name, files, documents }];
  });
}

function summarise(pairs: readonly Pair[]): string[] {
  const close = pairs.filter(({ similarity }) => similarity >= CLOSE);
  const copiers = close.filter(({ b }) => b.kind === 'reference').length;
  const others = close.length - copiers;
  const parts = [
    others > 0 && `${count(others, 'pair is', 'pairs are')} at least ${CLOSE * 100}% alike`,
    copiers > 0 &&
      `${count(copiers, 'submission is', 'submissions are')} at least ${CLOSE * 100}% like the reference`,
  ].filter(Boolean);
  return parts.length === 0 ? [] : [`Similarity: ${parts.join(', and ')}. No mark is affected.`];
}
