import type { Coverage } from '../../checks/coverage/evidence';
import type {
  Evidence,
  EvidenceOf,
  Finding,
  Findings,
  SyntaxFault,
  TestResult,
  Verdict,
} from '../../checks/evidence';
import type { InvalidTest, MutantHunt } from '../../checks/mutants/evidence';
import type { MarkedKind } from '../../course/check-kind';
import type { Mutant } from '../../course/assignment';
import type { Policy } from '../../course/policy';
import { selectsMutant, selectsRule, selectedTests, type Criterion } from '../../course/scheme';
import { oneLine } from '../../basics/terminal-text';
import { fullTitle, voidingOf } from '../../marking/voided';
import type { Block } from '../blocks';
import { failureDetails, placeOf, safeOutcome } from './failure';
import { lackInWords } from '../../marking/lacked-package';

/** How much to show, and what is needed to show it. */
export interface View {
  /** With `false`, nothing that code produced while it saw hidden inputs is shown. */
  readonly full: boolean;
  readonly voided: Policy['voided'];
  readonly mutants: readonly Pick<Mutant, 'name' | 'hint'>[];
  /** Picks out failed tests that are told of elsewhere. */
  readonly leavesOut?: (test: TestResult) => boolean;
  /** Picks out those whose cause was found elsewhere. A wrong result's own place is only the function that the test called. */
  readonly isElsewhere?: (test: TestResult) => boolean;
}

const longestList = 30;

const invalidBecause: Record<InvalidTest['reason'], string> = {
  'fails-on-reference': 'fails on a correct solution',
  'fails-on-alternative': 'fails on another correct solution, so it expects more than the spec promises',
  stopped: 'ran out of time or memory on a correct solution',
  'own-export': 'uses an export that is not in the spec',
};

function titledList(title: string, items: readonly string[]): Block[] {
  if (items.length === 0) return [];
  const shown = items.slice(0, longestList).map((item) => oneLine(item, 400));
  if (items.length > longestList) shown.push(`… and ${items.length - longestList} more`);
  return [
    { kind: 'paragraph', text: title },
    { kind: 'list', items: shown },
  ];
}

function findingText(finding: Finding): string {
  return `${placeOf(finding)}: ${finding.message} (${finding.rule})`;
}

/** A stopped test's own place is only where the function begins, so the loop's is given instead. */
function outcomeOf({ verdict, slip }: TestResult): string {
  return safeOutcome(verdict.kind === 'stopped' && slip?.at ? { ...verdict, at: slip.at } : verdict);
}

function isWrongResult({ verdict }: TestResult): boolean {
  return verdict.kind === 'failed' && verdict.cause === 'wrong-result';
}

function testBlocks(tests: readonly TestResult[], view: View): Block[] {
  const voided = tests.flatMap((test) => {
    const voiding = voidingOf(test, view.voided);
    return voiding ? `${fullTitle(test)}: ${voiding.reason}` : [];
  });
  const failed = tests.filter(
    (test) => test.verdict.kind !== 'passed' && !voidingOf(test, view.voided) && !view.leavesOut?.(test),
  );
  const line = (test: TestResult): string =>
    `${fullTitle(test)}: ${isWrongResult(test) && view.isElsewhere?.(test) ? safeOutcome({ ...test.verdict, at: undefined } as Verdict) : outcomeOf(test)}`;
  const needsDetail = ({ verdict }: TestResult): boolean =>
    view.full && !(verdict.kind === 'failed' && verdict.cause === 'not-written');
  const plain = failed.filter((test) => !needsDetail(test));
  const failAlike =
    plain.length > 2 && plain.length === tests.length && new Set(plain.map(outcomeOf)).size === 1;
  const brief =
    failAlike && !isWrongResult(plain[0])
      ? [`All ${plain.length} tests: ${outcomeOf(plain[0])}`]
      : plain.map(line);
  return [
    ...(brief.length > 0 ? [{ kind: 'list', items: brief } as const] : []),
    ...failed
      .filter(needsDetail)
      .flatMap((test): Block[] => [{ kind: 'heading', level: 3, text: line(test) }, ...failureDetails(test)]),
    ...titledList('Voided for everybody:', voided),
  ];
}

function findingsBlocks({ findings, advice, suppressions }: Findings): Block[] {
  return [
    ...titledList('In your code:', findings.map(findingText)),
    ...titledList('Advice, which costs nothing:', advice.map(findingText)),
    ...titledList('These comments switch nothing off while marking:', suppressions.map(placeOf)),
  ];
}

function coverageBlocks({ tests, uncovered }: Coverage): Block[] {
  const failing = tests.filter(({ given, verdict }) => !given && verdict.kind !== 'passed');
  const gaps = Object.entries(uncovered).filter(([, lines]) => lines.length > 0);
  const own: Block[] = tests.some(({ given }) => !given)
    ? []
    : [{ kind: 'paragraph', text: 'You handed in no tests of your own. The public tests do not count.' }];
  return [
    ...own,
    ...titledList(
      'These tests of yours failed on your code, so they cover nothing:',
      failing.map((test) => `${fullTitle(test) || test.file}: ${safeOutcome(test.verdict)}`),
    ),
    ...titledList(
      'Never run:',
      own.length > 0
        ? []
        : gaps.map(([file, lines]) => `${file}, ${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}`),
    ),
  ];
}

function mutantBlocks(hunt: MutantHunt, criterion: Criterion, view: View): Block[] {
  const missed = hunt.mutants.filter(
    ({ name, caughtBy }) => caughtBy === undefined && selectsMutant(criterion, name),
  );
  const hints = missed.map(({ name }) => {
    const hint = view.mutants.find((mutant) => mutant.name === name)?.hint;
    return hint && view.full ? `${name}: ${hint}` : (hint ?? name);
  });
  return [
    ...titledList(
      'These tests of yours could not count:',
      hunt.invalidTests.map(
        (test) =>
          `${fullTitle(test) || test.file}: ${test.lacks ? `it uses ${lackInWords(test.lacks)}` : invalidBecause[test.reason]}`,
      ),
    ),
    ...titledList('A hint for each fault that your tests missed:', hints),
  ];
}

type Details<Kind extends MarkedKind> = (
  found: EvidenceOf<Kind>,
  criterion: Criterion,
  view: View,
) => Block[];

const details: { readonly [Kind in MarkedKind]: Details<Kind> } = {
  tests: (tests, criterion, view) => testBlocks(selectedTests(criterion, tests), view),
  types: findingsBlocks,
  lint: findingsBlocks,
  coverage: coverageBlocks,
  mutants: mutantBlocks,
  structure: (rules, criterion) =>
    rules
      .filter(({ id, met }) => !met && selectsRule(criterion, id))
      .flatMap(({ summary, findings }): Block[] =>
        findings.length > 0
          ? titledList(summary, findings.map(findingText))
          : [{ kind: 'paragraph', text: summary }],
      ),
};

/** What the evidence says about one criterion. */
export function criterionDetails(criterion: Criterion, evidence: Evidence, view: View): Block[] {
  if (criterion.kind === 'manual') return [];
  const found = evidence[criterion.kind];
  return found ? (details[criterion.kind] as Details<MarkedKind>)(found, criterion, view) : [];
}

export function syntaxOutcome({ rescued }: SyntaxFault): string {
  return rescued === undefined
    ? 'This file could not run.'
    : `${rescued} was left out, and the rest of the file was marked.`;
}

export function syntaxBlocks({ syntax }: Pick<Evidence, 'syntax'>): Block[] {
  return titledList(
    'Syntax errors:',
    syntax.map((fault) => `${placeOf(fault)}: ${fault.message.replace(/\.$/, '')}. ${syntaxOutcome(fault)}`),
  );
}
