import { filesWhere, type Files } from '../../../basics/files';
import { traceTests, type TestHost, type TracedTest } from './tracing';

const digestsOf = ({ notes }: TracedTest): number[] => notes.map(([, digest]) => digest);

/** What is left of `whole` when `part` is taken out, or nothing if it does not hold all of `part`. */
function without(whole: readonly number[], part: readonly number[]): number[] | undefined {
  const rest = [...whole];
  for (const digest of part) {
    if (!rest.includes(digest)) return undefined;
    rest.splice(rest.indexOf(digest), 1);
  }
  return rest;
}

/** Whether a test does only part or all of what one public test does, or is several whole ones run together. */
function isMadeOf(digests: readonly number[], originals: readonly number[][]): boolean {
  if (originals.some((original) => without(original, digests))) return true;
  const longestFirst = originals.toSorted((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, original) => without(rest, original) ?? rest, digests).length === 0;
}

/** What each public test does, on the implementation that the host runs. */
export function tracePublicTests(
  starter: Files,
  project: Files,
  host: TestHost,
  rescuing = false,
): TracedTest[] {
  const { isTestCode, isTestFile } = host.dialect.roles;
  const given = filesWhere(starter, isTestCode);
  return Object.keys(given)
    .filter(isTestFile)
    .flatMap((file) => traceTests({ ...project, ...given }, file, host, { rescuing }));
}

/**
 * The indexes of a file's tests that make the same calls and assertions as public tests, with the same values.
 * Titles, names, layout and order do not come into it, and a test with an input or an assertion of its own is no copy.
 */
export function copiedTests(
  project: Files,
  file: string,
  originals: readonly TracedTest[],
  host: TestHost,
  rescuing = false,
): Set<number> {
  if (originals.length === 0) return new Set();
  const known = new Set(originals.flatMap((test) => [...digestsOf(test), ...test.setUp]));
  const made = originals.map(digestsOf);
  const isCopy = (test: TracedTest): boolean =>
    test.notes.length > 0 &&
    !(test.usesSetUp && test.setUp.some((digest) => !known.has(digest))) &&
    isMadeOf(digestsOf(test), made);
  const traced = traceTests(project, file, host, { known: [...known], rescuing });
  return new Set(traced.filter(isCopy).map(({ index }) => index));
}
