import type { Evidence } from '../checks/evidence';
import { compareText, count } from '../basics/words';
import type { Assignment } from '../course/assignment';
import type { Work } from '../intake/submission';
import { Undecided } from '../intake/limits';
import { listed } from '../intake/work/file-names';
import type { Mark } from './mark';
import { formulaOf, markedKinds } from './formulas';
import { forgerySigns } from './together';

function evidenceFlags(evidence: Evidence): string[] {
  const flags = markedKinds.flatMap(
    (kind) => (evidence[kind] && formulaOf(kind).flags?.(evidence[kind])) ?? [],
  );
  return [...flags, ...forgerySigns(evidence)];
}

/** What the `notes` column says of the evidence. None of it is text that running code produced. */
export function evidenceNotes(evidence: Evidence): string[] {
  const syntax = evidence.syntax
    .slice(0, 10)
    .map(({ file, line, rescued }) =>
      rescued === undefined
        ? `Syntax error at ${file}:${line}, so that file could not run.`
        : `Syntax error at ${file}:${line}; ${rescued} was left out and the rest of the file was rescued.`,
    );
  const scripts = (evidence.types?.advice ?? [])
    .filter(({ rule }) => rule === 'javascript')
    .slice(0, 10)
    .map(({ file }) => `${file} is JavaScript, so its types were not checked.`);
  const suppressions = [evidence.types, evidence.lint].flatMap((check) => check?.suppressions ?? []);
  suppressions.sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const places = [...new Set(suppressions.map(({ file, line }) => `${file}:${line}`))];
  const notes = [...syntax, ...scripts, ...evidenceFlags(evidence)];
  if (places.length === 0) return notes;
  const where = `${places.slice(0, 3).join(', ')}${places.length > 3 ? ', …' : ''}`;
  return [...notes, `${count(places.length, 'comment')} to switch checks off had no effect (${where}).`];
}

/** What a person should look at before trusting the mark. */
export function evidenceDoubts(evidence: Evidence, assignment: Assignment): string[] {
  const verdicts = (evidence.tests ?? []).map(({ verdict }) => verdict);
  const forged = verdicts.filter(
    (verdict) => verdict.kind === 'failed' && verdict.cause === 'forged-value',
  ).length;
  const unloaded = verdicts.filter(
    (verdict) =>
      verdict.kind === 'failed' &&
      ['syntax-error', 'load-error', 'refused-import', 'read-input', 'exited'].includes(verdict.cause),
  ).length;
  return [
    forged > 0 &&
      `In ${count(forged, 'test')}, the code returned a value made to pass any comparison. It earned nothing.`,
    unloaded > 0 &&
      unloaded === verdicts.length &&
      'No hidden test could run the code. One slip may have cost every mark.',
    ...evidenceFlags(evidence),
    ...markedKinds.flatMap(
      (kind) => (evidence[kind] && formulaOf(kind).doubts?.(evidence[kind], assignment)) ?? [],
    ),
  ].filter((doubt) => doubt !== false);
}

/** A zero or a stub is only sure when there is nothing else that could be the student's work. */
export function otherWorkDoubts(
  { stubs = [], otherWork = [] }: Pick<Work, 'stubs' | 'otherWork'>,
  mark: Mark,
  evidence: Evidence,
): string[] {
  const verdicts = (evidence.tests ?? []).map(({ verdict }) => verdict);
  const isZero = mark.mark === 0 || !verdicts.some(({ kind }) => kind === 'passed');
  const isUnfinished =
    stubs.length > 0 ||
    verdicts.some(
      (verdict) => verdict.kind === 'failed' && ['not-written', 'missing-export'].includes(verdict.cause),
    );
  if (otherWork.length === 0 || !(isZero || isUnfinished)) return [];
  const finding = isZero ? 'The work earned nothing' : 'Some of the work is not written';
  return [
    `${finding}, and there is also ${listed(otherWork)}. Check whether that was meant. ${Undecided.remedy}`,
  ];
}

/** A doubt that depends on how busy the machine was. It stays out of the mark, so that marks.csv never does. */
export function wallClockDoubts(evidence: Evidence | undefined): string[] {
  const stalled = (evidence?.tests ?? []).filter(
    ({ verdict }) => verdict.kind === 'stopped' && verdict.limit === 'wall-clock',
  );
  if (stalled.length === 0) return [];
  return [
    `${count(stalled.length, 'test')} ran out of wall-clock time. If the machine was busy or asleep, grade again.`,
  ];
}
