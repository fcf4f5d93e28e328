import type { Submission } from './submission';

/** `ada-final.zip` gives `ada`, `ada-final` and itself. */
function beginningsOf(name: string): string[] {
  const lower = name.toLowerCase();
  return [
    ...Array.from(lower.matchAll(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}]/gu), ({ index }) => lower.slice(0, index)),
    lower,
  ];
}

/**
 * Adds to each student's `otherWork` whatever else in the download is named after them, such as `ada (1)` or
 * `ada-game.ts` beside `ada`. Two students who are both on the roster are never taken for one.
 *
 * @param strays The names of the files that belong to nobody.
 */
export function withNamesakes(submissions: readonly Submission[], strays: readonly string[]): Submission[] {
  const received = submissions.filter(({ state }) => state !== 'missing');
  const byId = new Map(received.map((submission) => [submission.id.toLowerCase(), submission]));
  const namesakes = new Map<Submission, string[]>();
  const add = (owner: Submission, name: string): void => {
    if (!namesakes.has(owner)) namesakes.set(owner, []);
    namesakes.get(owner)?.push(name);
  };
  const ownersOf = (name: string): Submission[] =>
    beginningsOf(name).flatMap((start) => byId.get(start) ?? []);
  for (const name of strays) for (const owner of ownersOf(name)) add(owner, name);
  for (const other of received) {
    for (const owner of ownersOf(other.id)) {
      if (owner === other || (owner.rosterLine !== undefined && other.rosterLine !== undefined)) continue;
      add(owner, `the work handed in as ${other.id}`);
      add(other, `the work handed in as ${owner.id}`);
    }
  }
  return submissions.map((submission) => {
    const names = namesakes.get(submission);
    return names ? { ...submission, otherWork: [...(submission.otherWork ?? []), ...names] } : submission;
  });
}
