import type { Coverage, Tally } from '../checks/coverage/evidence';
import type { Finding, Findings } from '../checks/evidence';
import { SHAPE, type Shape } from '../course/project-shape';
import { selectedTests, selectsRule } from '../course/scheme';
import { oneLine } from '../basics/terminal-text';
import { count } from '../basics/words';
import type { Setting } from './failure-view';
import { passed } from './progress';
import { type Report, titleOf } from './progress-view';

/** One line of the table under the functions, with the details that go beneath it. */
interface Row {
  readonly label: string;
  readonly summary: string;
  readonly isGood?: boolean;
  readonly details: readonly string[];
  readonly hint?: string;
}

const MOST_DETAILS = 5;

function listed(findings: readonly Finding[], prefix: string, note = ''): string[] {
  const lines = findings
    .slice(0, MOST_DETAILS)
    .map(
      ({ file, line, rule, message }) =>
        `${prefix}${file}:${line}  ${note}${message.split('\n')[0]} (${rule})`,
    );
  return findings.length > MOST_DETAILS ? [...lines, `… and ${findings.length - MOST_DETAILS} more`] : lines;
}

function findingsRow(label: string, noun: string, result: Findings | undefined, prefix: string): Row {
  if (result === undefined) return { label, summary: 'checking…', details: [] };
  const { findings, advice, suppressions, stopped } = result;
  const why = stopped === 'depth' ? 'the code nests too deeply to check' : 'the code took too long to check';
  return {
    label,
    summary: stopped ? why : findings.length === 0 ? `no ${noun}s` : count(findings.length, noun),
    isGood: findings.length === 0 && !stopped,
    details: [
      ...listed(findings, prefix),
      ...listed(suppressions, prefix),
      ...listed(findings.length === 0 ? advice : [], prefix, 'Advice, which costs nothing: '),
    ],
  };
}

function ownTestRows(
  { tests, statements, branches, uncovered }: Coverage,
  isCoverageMarked: boolean,
  { adopted }: Shape,
  prefix: string,
): Row[] {
  const own = tests.filter(({ given }) => !given);
  const passing = own.filter(passed).length;
  if (own.length === 0) {
    const summary = `none yet${adopted ? '' : ` in ${prefix}${SHAPE.testFolder}/`} (the public tests ${adopted ? 'are not your own' : 'earn no marks'})`;
    return [{ label: 'Your tests', summary, isGood: false, details: [] }];
  }
  const tally = ({ covered, total }: Tally): string => `${covered} of ${total}`;
  const gaps = Object.entries(uncovered).filter(([, lines]) => lines.length > 0);
  const coverage: Row = {
    label: 'Coverage',
    summary: `${tally(statements)} statements and ${tally(branches)} branches, by your passing tests`,
    isGood: gaps.length === 0,
    details: gaps.map(
      ([file, lines]) =>
        `${prefix}${file}  not run: line ${lines.slice(0, 12).join(', ')}${lines.length > 12 ? ', …' : ''}`,
    ),
  };
  const summary = `${passing} of ${own.length} pass`;
  return [
    { label: 'Your tests', summary, isGood: passing === own.length, details: [] },
    isCoverageMarked
      ? coverage
      : { label: 'Coverage', summary: 'not marked in this assignment', details: [] },
  ];
}

function tierRows({ brief: { policy, scheme }, evidence }: Report): Row[] {
  const publicTests = (evidence.coverage?.tests ?? []).filter(({ given }) => given);
  return policy.tiers.map(({ id, title, ceiling, fulfilledAt }, index) => {
    const rows = scheme.filter(({ tier }) => tier === id);
    const tests = [...new Set(rows.flatMap((row) => selectedTests(row, publicTests)))];
    const tally =
      tests.length > 0 ? `${tests.filter(passed).length} of ${count(tests.length, 'public test')}; ` : '';
    const opens = index + 1 < policy.tiers.length ? `; ${Math.round(fulfilledAt * 100)}% opens the next` : '';
    return { label: `Tier ${title}`, summary: `${tally}ceiling ${ceiling}${opens}`, details: [] };
  });
}

export function checkRows(report: Report, prefix: string): Row[] {
  const { brief, evidence, refused } = report;
  const { practice } = evidence;
  const { shape, checks, structure, together = [] } = brief.materials;
  const withHint = (kind: string, row: Row): Row => ({
    ...row,
    hint: brief.scheme.find((c) => c.kind === kind)?.hint,
  });
  const rows: Row[] = [];
  if (refused.length > 0) {
    const summary = `${refused.length} will be refused when your work is marked`;
    rows.push({ label: 'Imports', summary, isGood: false, details: listed(refused, prefix) });
  }
  if (report.breaches.length > 0) {
    const details = report.breaches.map((test) => `in ${titleOf(test)}`);
    rows.push({
      label: 'Game rules',
      summary: `${count(details.length, 'call')} would be refused`,
      isGood: false,
      details,
    });
  }
  if (practice?.trouble !== undefined)
    rows.push({
      label: 'Game rules',
      summary: 'could not be checked',
      isGood: false,
      details: [practice.trouble],
    });
  if (report.unrun.length > 0) {
    const details = report.unrun.map(({ file, remedy }) => `${prefix}${file}  ${remedy}`);
    rows.push({
      label: 'Not running',
      summary: `${count(details.length, 'file')} of tests`,
      isGood: false,
      details,
    });
  }
  if (together.length > 0)
    rows.push({
      label: 'Not run here',
      summary: 'these need npm test',
      details: together.map((suite) => prefix + suite),
    });
  if (!shape.adopted || checks.includes('types'))
    rows.push(withHint('types', findingsRow('Types', 'error', evidence.types, prefix)));
  if (checks.includes('lint'))
    rows.push(withHint('lint', findingsRow('Style', 'fault', evidence.lint, prefix)));
  const testsCount = checks.includes('coverage') || checks.includes('mutants');
  if (evidence.coverage && (testsCount || evidence.coverage.tests.some(({ given }) => !given))) {
    const own = ownTestRows(evidence.coverage, checks.includes('coverage'), shape, prefix);
    rows.push(...own.map((row) => withHint(checks.includes('coverage') ? 'coverage' : 'mutants', row)));
  }
  if (report.copies > 0) {
    const summary = `${count(report.copies, 'test')} of yours ${report.copies === 1 ? 'repeats' : 'repeat'} a public test, which earns nothing`;
    rows.push({ label: 'Copies', summary, details: [] });
  }
  if (practice && practice.assumptions.length > 0) {
    const details = practice.assumptions.map(({ test, what }) => `"${titleOf(test)}" assumes ${what}`);
    const summary = 'a test of yours must pass with any right answer';
    rows.push({ label: 'Open choices', summary, isGood: false, details });
  }
  for (const { id, met, summary, findings } of evidence.structure ?? []) {
    const cap = structure.find((rule) => rule.id === id)?.cap;
    const cost =
      !met && cap !== undefined
        ? [`Until this is met, the mark cannot be over ${Number(cap.toFixed(2))}.`]
        : [];
    const hint = brief.scheme.find((row) => selectsRule(row, id))?.hint;
    rows.push({
      label: 'Structure',
      summary,
      isGood: met,
      details: [...cost, ...listed(findings, prefix)],
      hint,
    });
  }
  return [...rows, ...tierRows(report)];
}

export function rowLines(rows: readonly Row[], { paint }: Setting, isShort: boolean): string[] {
  const width = Math.max(...rows.map(({ label }) => label.length));
  return rows.flatMap(({ label, summary, isGood, details }) => {
    const colour = isGood === undefined ? paint.dim : isGood ? paint.good : paint.warn;
    const shown = isShort ? details.slice(0, 1) : details;
    return [
      `  ${oneLine(label).padEnd(width)}  ${colour(oneLine(summary))}`,
      ...shown.map((line) => `      ${oneLine(line, 300)}`),
    ];
  });
}

/** What `check` cannot tell. */
export function unknownLines({ brief: { scheme, policy, materials } }: Report): string[] {
  const marksFor = (...kinds: string[]): number =>
    Number(scheme.reduce((sum, { kind, marks }) => sum + (kinds.includes(kind) ? marks : 0), 0).toFixed(2));
  const parts = [
    `${count(marksFor('tests'), 'mark')} depend on ${materials.shape.adopted ? "the course's tests, which may" : 'hidden tests, which'} try more than the public ones`,
    ...(marksFor('mutants') > 0 ? [`${marksFor('mutants')} on the hidden faults that your tests catch`] : []),
    ...(marksFor('manual') > 0 ? [`${marksFor('manual')} on a marker`] : []),
  ];
  const others = marksFor('types', 'lint', 'coverage', 'structure');
  const sentences = [
    `This is not your mark. ${parts.join('; ')}.`,
    others > 0 && policy.qualifyAt > 0
      ? `The other ${others} count once ${Math.round(policy.qualifyAt * 100)}% of the hidden tests pass.`
      : '',
    policy.tiers.length > 0 ? 'The hidden tests also decide which tier you reach.' : '',
  ];
  return [oneLine(sentences.filter(Boolean).join(' '))];
}
