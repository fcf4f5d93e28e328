import { slipKey, slipWords, type Slip } from '../../../../starter/shared/slips/slip';
import { count } from '../../basics/words';
import type { Place } from '../../checks/diagnosis/evidence';
import type { Evidence, Verdict } from '../../checks/evidence';
import type { Assignment } from '../../course/assignment';
import { fullTitle } from '../../marking/voided';
import type { Block } from '../blocks';
import { causesByCost, type CostedCause } from './costed-causes';
import { syntaxOutcome } from './criterion-details';
import { placeOf, safeOutcome } from './failure';
import { ruleOf } from './spec-rule';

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

export function whereOf({ place, missing }: CostedCause): string {
  if (place === undefined) return missing ?? 'Place unknown';
  return place.owner === '' ? placeOf(place) : `${place.owner}, at ${placeOf(place)}`;
}

function listing({ quoted, quotedFrom, line }: Place, isMarked: boolean): Block {
  const width = String(quotedFrom + quoted.length - 1).length;
  const lines = quoted.map((text, index) => {
    const number = quotedFrom + index;
    return `${isMarked && number === line ? '>' : ' '} ${String(number).padStart(width)} | ${text}`.trimEnd();
  });
  return { kind: 'code', text: lines.join('\n') };
}

/** The student's own lines. One is marked only when the evidence is for that very line. */
export function quotedBlocks({ place, reads, basis }: CostedCause): Block[] {
  if (place === undefined) return [];
  const own = listing(place, ['reported', 'repaired', 'loop'].includes(basis));
  if (reads === undefined) return [own];
  const text = `It reads ${reads.owner}, at ${placeOf(reads)}. The fault could as well be there:`;
  return [own, { kind: 'paragraph', text }, listing(reads, false)];
}

export function costOf({ failures, marks }: CostedCause): string {
  return `${count(failures.length, 'test')}, ${count(marks, 'mark')}`;
}

/** The catalogue's account of a cause, if it has one for the same lines. */
function slipOf({ failures: [{ slip }], place, basis }: CostedCause): Slip | undefined {
  if (slip?.at === undefined || place === undefined) return basis === 'reported' ? slip : undefined;
  return slip.at.file === place.file && place.quoted[slip.at.line - place.quotedFrom] !== undefined
    ? slip
    : undefined;
}

/** The keys of the slips that Start here explains, so that they are not said again. */
export function slipsSaidAtStart(assignment: Assignment, evidence: Evidence): Set<string> {
  const shown = causesByCost(assignment, evidence).slice(0, SHOWN_IN_FULL);
  return new Set(shown.flatMap((cause) => slipOf(cause) ?? []).map(slipKey));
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

function causeBlocks(cause: CostedCause, number: string, { spec }: Assignment, evidence: Evidence): Block[] {
  const [lead, ...others] = cause.failures;
  const { place, basis } = cause;
  const heading: Block = { kind: 'heading', level: 3, text: `${number}${whereOf(cause)}: ${costOf(cause)}` };
  const fault = evidence.syntax.find(({ file, line }) => file === place?.file && line === place.line);
  const slip = slipOf(cause);
  const reasoning: Block[] = slip ? plainWords(slip) : [{ kind: 'paragraph', text: reasoningOf(cause) }];
  if (basis === 'reported' && fault && slip)
    reasoning.push({ kind: 'paragraph', text: syntaxOutcome(fault) });
  // No rule and no one test says anything about code that never ran.
  if (basis === 'reported' || isStub(cause)) return [heading, ...reasoning, ...quotedBlocks(cause)];

  const rule = ruleOf(spec, lead);
  const listed = others.slice(0, MOST_TESTS_LISTED).map(fullTitle);
  if (others.length > listed.length) listed.push(`… and ${others.length - listed.length} more`);
  const following: Block[] = [
    { kind: 'paragraph', text: basis === 'unknown' ? 'These fail too:' : 'These failures follow from it:' },
    { kind: 'list', items: listed },
  ];
  return [
    heading,
    { kind: 'paragraph', text: `It shows in the test "${fullTitle(lead)}": ${symptomOf(cause)}.` },
    ...(rule === undefined ? [] : [{ kind: 'quote', text: rule } as const]),
    ...reasoning,
    ...quotedBlocks(cause),
    ...(listed.length > 0 ? following : []),
  ];
}

/** The causes of a student's failures, the dearest first. It quotes their own lines, and nothing that their code produced. */
export function startHereBlocks(assignment: Assignment, evidence: Evidence): Block[] {
  const causes = causesByCost(assignment, evidence);
  if (causes.every(({ basis }) => basis === 'unknown')) return [];
  const isAlone = causes.length === 1;
  const failures = causes.reduce((sum, cause) => sum + cause.failures.length, 0);
  const lead = `${count(failures, 'failed test')} ${failures === 1 ? 'was' : 'were'} traced to ${count(causes.length, 'cause')}`;
  const rest = causes.slice(SHOWN_IN_FULL).map((cause) => {
    const what =
      cause.basis === 'reported' || isStub(cause) ? symptomOf(cause) : fullTitle(cause.failures[0]);
    return `${whereOf(cause)}: ${what} (${costOf(cause)}${cause.basis === 'guess' ? '; only a guess' : ''})`;
  });
  const others: Block[] = [
    { kind: 'heading', level: 3, text: 'After those' },
    { kind: 'list', items: rest },
  ];
  return [
    { kind: 'paragraph', text: isAlone ? `${lead}.` : `${lead}. The one that costs most is first.` },
    ...causes
      .slice(0, SHOWN_IN_FULL)
      .flatMap((cause, index) => causeBlocks(cause, isAlone ? '' : `${index + 1}. `, assignment, evidence)),
    ...(rest.length > 0 ? others : []),
  ];
}
