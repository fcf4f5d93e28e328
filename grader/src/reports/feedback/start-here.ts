import { slipKey, slipWords, type Slip } from '../../../../starter/shared/slips/slip';
import { count } from '../../basics/words';
import type { Place } from '../../checks/diagnosis/evidence';
import type { Evidence, SourceLine, TestResult, Verdict } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { fullTitle } from '../../marking/voided';
import { list, paragraph, type Block } from '../blocks';
import { causesByCost, usesMissing, type CostedCause } from './costed-causes';
import { syntaxOutcome } from './criterion-details';
import { placeOf, safeOutcome } from './failure';
import { hintForCause } from './fitting-hints';
import { quotedRule } from './quoted-rule';

const SHOWN_IN_FULL = 3;
const MOST_TESTS_LISTED = 6;

/** What went wrong, in the grader's own words, with no line. */
export function symptomOf({ failures: [{ verdict }], missing, basis }: CostedCause): string {
  if (missing !== undefined) return `${missing} is not exported`;
  return basis === 'unchanged' ? 'not written yet' : safeOutcome({ ...verdict, at: undefined } as Verdict);
}

export function isStub({ basis, failures: [{ verdict }] }: CostedCause): boolean {
  return basis === 'unchanged' || (verdict.kind === 'failed' && verdict.cause === 'not-written');
}

/** How sure diagnosis is, and why. */
export function reasoningOf(cause: CostedCause): string {
  const where = cause.place?.owner || 'this code';
  switch (cause.basis) {
    case 'reported':
      return `Certain: ${symptomOf(cause)}.`;
    case 'unchanged':
      return `Likely: ${where} is still as it was handed out.`;
    case 'repaired':
      return 'Very likely: with one small change to the marked line, the failing tests that were tried again passed.';
    case 'loop':
      return 'Very likely: the marked loop was still going round when time ran out. What would make it stop?';
    case 'likely':
      return `Likely, but not proved: the failures point to ${where} more than to anything else. Something may be missing from it.`;
    case 'guess':
      return `Only a guess: the failures point to ${where}, and nearly as much to other code.`;
    case 'unknown':
      return 'No one place in your code stands out, so none is named.';
  }
}

/** The very line, if diagnosis or the catalogue has evidence for one. */
function lineOf(cause: CostedCause): number | undefined {
  return ['reported', 'repaired', 'loop'].includes(cause.basis) ? cause.place?.line : slipOf(cause)?.at?.line;
}

export function whereOf(cause: CostedCause): string {
  const { place, missing } = cause;
  if (place === undefined) return missing ?? 'Place unknown';
  const at = placeOf({ file: place.file, line: lineOf(cause) ?? place.line });
  return place.owner === '' ? at : `${place.owner}, at ${at}`;
}

function listing({ file, quoted, quotedFrom }: Place, line?: number): Block {
  return {
    kind: 'excerpt',
    file,
    from: quotedFrom,
    lines: quoted,
    marked: line === undefined ? undefined : [line, line],
  };
}

/** The student's own lines. One is marked only when the evidence is for that very line. */
export function quotedBlocks(cause: CostedCause): Block[] {
  const { place, reads } = cause;
  if (place === undefined) return [];
  const own = listing(place, lineOf(cause));
  if (reads === undefined) return [own];
  const text = `It reads ${reads.owner}, at ${placeOf(reads)}. The fault could as well be there:`;
  return [own, { kind: 'paragraph', text }, listing(reads)];
}

export function costOf({ failures, marks }: CostedCause): string {
  return `${count(failures.length, 'test')}, ${count(marks, 'mark')}`;
}

function isQuoted(at: SourceLine | undefined, place: Place | undefined): boolean {
  return (
    at !== undefined && at.file === place?.file && place.quoted[at.line - place.quotedFrom] !== undefined
  );
}

/** The catalogue's account of a cause, if it has one for the same lines. */
function slipOf({ failures: [{ slip }], place, basis }: CostedCause): Slip | undefined {
  if (slip?.at === undefined || place === undefined) return basis === 'reported' ? slip : undefined;
  return isQuoted(slip.at, place) ? slip : undefined;
}

/** The keys of the slips that Start here explains, so that they are not said again. */
export function slipsSaidAtStart(assignment: Assignment, evidence: Evidence): Set<string> {
  const shown = causesByCost(assignment, evidence).slice(0, SHOWN_IN_FULL);
  const uses = shown.flatMap(({ failures, missing }) =>
    failures.filter((test) => usesMissing(test, missing)),
  );
  return new Set(
    [...shown.flatMap((cause) => slipOf(cause) ?? []), ...uses.flatMap(({ slip }) => slip ?? [])].map(
      slipKey,
    ),
  );
}

function plainWords(slip: Slip): Block[] {
  const { title, advice } = slipWords(slip);
  return [
    {
      kind: 'paragraph',
      text: `${slip.isSuspect ? 'Likely' : 'Certain'}: ${title}${slip.at ? ` (line ${slip.at.line})` : ''}.`,
    },
    ...(slip.error ? [{ kind: 'code', text: `It says: ${slip.error}` } as const] : []),
    { kind: 'paragraph', text: advice },
  ];
}

function causeBlocks(
  cause: CostedCause,
  number: string,
  assignment: Assignment,
  evidence: Evidence,
): Block[] {
  const [lead, ...others] = cause.failures;
  const { place, basis } = cause;
  const heading: Block = { kind: 'heading', level: 3, text: `${number}${whereOf(cause)}: ${costOf(cause)}` };
  const fault = evidence.syntax.find(({ file, line }) => file === place?.file && line === place.line);
  const slip = slipOf(cause);
  const reasoning = slip ? plainWords(slip) : [paragraph(reasoningOf(cause))];
  if (basis === 'reported' && fault && slip) reasoning.push(paragraph(syntaxOutcome(fault)));
  // No rule and no one test says anything about code that never ran.
  if (basis === 'reported' || isStub(cause)) return [heading, ...reasoning, ...quotedBlocks(cause)];

  const rule = quotedRule(assignment.spec, lead);
  const hint = slip && !slip.isSuspect ? undefined : hintForCause(assignment, evidence, cause.failures);
  const listed = others.slice(0, MOST_TESTS_LISTED).map(fullTitle);
  if (others.length > listed.length) listed.push(`… and ${others.length - listed.length} more`);
  const own: Block[] = [
    ...reasoning,
    ...quotedBlocks(cause),
    paragraph(`It shows in the test "${fullTitle(lead)}": ${symptomOf(cause)}.`),
    ...(hint === undefined ? [] : [paragraph(`Hint: ${hint}`)]),
  ];
  const following = paragraph(
    basis === 'unknown'
      ? 'These fail too:'
      : `These failures ${basis === 'guess' ? 'may ' : ''}follow from it:`,
  );
  return [
    heading,
    ...(rule === undefined
      ? own
      : [{ kind: 'beside', code: own, words: [{ kind: 'prose', markdown: rule }] } as const]),
    ...(listed.length > 0 ? [following, ...list(listed)] : []),
  ];
}

/** How diagnosis accounts for a failed test. */
export interface Tracing {
  /** Its cause's number under Start here. An only cause has none. */
  readonly cause?: number;
  /** Whether that cause was found, by more than a guess, away from the test's own place. */
  readonly isElsewhere: boolean;
  /** Whether any hint for it would repeat Start here, or be about code that only suffers from the cause. */
  readonly needsNoHint: boolean;
}

export function tracingsOf(assignment: Assignment, evidence: Evidence): Map<TestResult, Tracing> {
  const causes = causesByCost(assignment, evidence);
  return new Map(
    causes.flatMap(({ basis, failures, place }, index) =>
      failures.map((test, position): [TestResult, Tracing] => {
        const isPlaced = basis !== 'unknown' && basis !== 'guess';
        return [
          test,
          {
            cause: causes.length > 1 ? index + 1 : undefined,
            isElsewhere: isPlaced && !isQuoted('at' in test.verdict ? test.verdict.at : undefined, place),
            needsNoHint: position === 0 ? index < SHOWN_IN_FULL : isPlaced,
          },
        ];
      }),
    ),
  );
}

/** The causes of a student's failures, the dearest first. It quotes their own lines, and nothing that their code produced. */
export function startHereBlocks(assignment: Assignment, evidence: Evidence): Block[] {
  const causes = causesByCost(assignment, evidence);
  if (causes.length === 0) return [];
  const failures = causes.reduce((sum, cause) => sum + cause.failures.length, 0);
  const lead = `${count(failures, 'failed test')} ${failures === 1 ? 'was' : 'were'} traced to ${count(causes.length, 'cause')}`;
  const isTraced = causes.some(({ basis }) => basis !== 'unknown');
  const summary = causes.length === 1 ? `${lead}.` : `${lead}. The one that costs most is first.`;
  const rest = causes.slice(SHOWN_IN_FULL).map((cause, index) => {
    const what =
      cause.basis === 'reported' || isStub(cause) ? symptomOf(cause) : fullTitle(cause.failures[0]);
    return `${whereOf(cause)}: ${what} (cause ${SHOWN_IN_FULL + index + 1}: ${costOf(cause)}${cause.basis === 'guess' ? '; only a guess' : ''})`;
  });
  const others: Block[] = [
    { kind: 'heading', level: 3, text: 'After those' },
    { kind: 'list', items: rest },
  ];
  return [
    paragraph(isTraced ? summary : `${count(failures, 'test')} failed.`),
    ...causes
      .slice(0, SHOWN_IN_FULL)
      .flatMap((cause, index) =>
        causeBlocks(cause, causes.length === 1 ? '' : `${index + 1}. `, assignment, evidence),
      ),
    ...(rest.length > 0 ? others : []),
  ];
}
