import path from 'node:path';
import type { StructureRule } from '../checks/structure/rules';
import { isJavaScript, rolesOf } from '../course/file-roles';
import { SHAPE } from '../course/project-shape';
import type { Assignment } from '../course/assignment';
import { isFile } from '../basics/folders';
import { formatTime } from '../basics/dates';
import { InputError } from '../basics/input-error';
import { selectsRule } from '../course/scheme';
import { readText } from '../basics/text';
import { count, listOf } from '../basics/words';
import { writeAtomically } from '../basics/write-file';
import { formulas, markedKinds } from '../marking/formulas';

const OPENING = '<!-- generated:marking -->';
const CLOSING = '<!-- /generated -->';

const rounded = (value: number): number => Number(value.toFixed(2));
const percent = (share: number): string => `${rounded(share * 100)}%`;
const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\|<*_[]/g, '\\$&');
const code = (text: string): string => `\`${text}\``;

function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const KINDS = { ...formulas, manual: { name: 'Marker', description: 'Marked by a person.' } };

function criteria({ scheme, total, policy: { tiers } }: Assignment): string[] {
  const tierCell = (id: string | undefined): string[] =>
    tiers.length > 0 ? [plain(tiers.find((tier) => tier.id === id)?.title ?? '')] : [];
  const rows = scheme.map((row) => [
    plain(row.title),
    KINDS[row.kind].name,
    ...tierCell(row.tier),
    rounded(row.marks),
  ]);
  const oneOfEachKind = [...new Map(scheme.map((row) => [row.kind, row])).values()];
  return [
    table(
      ['What', 'Marked by', ...(tiers.length > 0 ? ['Tier'] : []), 'Marks'],
      [...rows, ['**Total**', '', ...tierCell(undefined), `**${rounded(total)}**`]],
    ),
    oneOfEachKind.map((row) => `- **${KINDS[row.kind].name}.** ${KINDS[row.kind].description}`).join('\n'),
  ];
}

function conditions({
  scheme,
  policy,
  materials: { shape, starter, limits, lint, checks, freeInvalidTests },
}: Assignment): string[] {
  const kinds = markedKinds.filter(
    (kind) => formulas[kind].mustQualify && scheme.some((row) => row.kind === kind),
  );
  const gated = listOf(kinds.map((kind) => KINDS[kind].name.toLowerCase()));
  const isTyped = Object.keys(starter).some((file) => rolesOf(shape).isSource(file) && !isJavaScript(file));
  const standard =
    `The coding standard asks for \`===\`, \`const\` where it fits${isTyped ? ', return types' : ''} and camelCase names; ` +
    `for no ${isTyped ? '`any`, `var` or unused' : '`var`, and no unused or undeclared'} names; ` +
    'and for short functions without deep nesting. Layout costs nothing.';
  const isStandard = !lint.replace && Object.keys(lint.rules).length === 0;
  return [
    [
      `Each test may use ${count(limits.cpuSeconds, 'second')} of processor time and ${limits.memoryMb} MB of memory.`,
      ...(kinds.length > 0 && policy.qualifyAt > 0
        ? [`Marks for ${gated} count only once ${percent(policy.qualifyAt)} of the hidden tests pass.`]
        : []),
      ...(checks.includes('mutants') && freeInvalidTests !== undefined
        ? [
            `Up to ${freeInvalidTests} of your tests may fail on a correct solution. Each one more cancels a fault that you caught.`,
          ]
        : []),
    ].join(' '),
    ...(checks.includes('lint')
      ? [
          `${isStandard ? standard : 'The course sets its own coding standard.'} \`npm run check\` lists each fault.`,
        ]
      : []),
  ];
}

function describeRule({ demand }: StructureRule): string {
  switch (demand.kind) {
    case 'minClasses':
      return `Your program really uses at least ${count(demand.count, 'class', 'classes')}.`;
    case 'allowedImports':
      return `You import only ${listOf(['your own files', ...demand.modules.map(code)])}.`;
    case 'privateFields':
      return 'Every field is `private`, `protected` or `#private`, except `static readonly` constants.';
    case 'banned': {
      const named = (construct: string): string =>
        construct === 'global-variable' ? '`let` or `var` at the top level of a file' : code(construct);
      return `You do not use ${listOf(demand.constructs.map(named), 'or')}.`;
    }
  }
}

function structure({ scheme, materials }: Assignment): string[] {
  const lines = materials.structure.map((rule) => {
    const row = scheme.find((criterion) => selectsRule(criterion, rule.id));
    const cap = rule.cap === undefined ? '' : ` **Otherwise the mark is at most ${rounded(rule.cap)}.**`;
    return `- ${row ? `${plain(row.title)}: ` : ''}${describeRule(rule)}${cap}`;
  });
  return lines.length > 0
    ? [
        `These rules of structure are read from your code${materials.shape.adopted ? '' : ` in \`${SHAPE.sourceFolder}/\``}:`,
        lines.join('\n'),
      ]
    : [];
}

function tiers({ policy }: Assignment): string[] {
  const rows = policy.tiers.map(({ title, ceiling, fulfilledAt }, index) => [
    plain(title),
    rounded(ceiling),
    index + 1 < policy.tiers.length ? `${percent(fulfilledAt)} of its marks` : '',
  ]);
  const rule =
    "Your mark cannot be over your tier's ceiling. You reach a tier when you earn something in it and have fulfilled every tier below it.";
  return rows.length > 0 ? [rule, table(['Tier', 'Ceiling', 'Fulfilled by'], rows)] : [];
}

function byHand({ scheme, documents, policy }: Assignment): string[] {
  const levels = scheme.flatMap(({ title, levels: all }) =>
    all.map(({ from, description }, index) => [index === 0 ? plain(title) : '', from, plain(description)]),
  );
  const files = listOf(documents.map((name) => `${code(`${name}.md`)} or ${code(`${name}.pdf`)}`));
  return [
    ...(documents.length > 0 ? [`Hand in ${files} with your code.`] : []),
    ...(levels.length > 0 ? [table(['What', 'From', 'The marker looks for'], levels)] : []),
    ...(policy.interview.length > 0
      ? ['After an interview you keep only the share of the marks that you can explain. Absence means 0.']
      : []),
  ];
}

function timeAndGrades({
  policy: { deadline, timezone, late, bands, passMark, sitting },
}: Assignment): string[] {
  const time = [
    deadline !== undefined && `**The deadline is ${formatTime(deadline, timezone)} (${timezone}).**`,
    late &&
      late.marksPerDay > 0 &&
      `Each day late, or part of one, costs ${count(rounded(late.marksPerDay), 'mark')}.`,
    late &&
      late.graceMinutes > 0 &&
      `Work within ${count(late.graceMinutes, 'minute')} of the deadline is on time.`,
    late?.zeroAfterDays !== undefined &&
      `Work that is more than ${count(late.zeroAfterDays, 'day')} late earns 0.`,
    late?.longestExtensionDays !== undefined &&
      `The longest extension is ${count(late.longestExtensionDays, 'day')}.`,
  ];
  const grades = [
    bands.length > 0 &&
      `Grades: ${bands.map(({ grade, from }) => `${plain(grade)} from ${from}%`).join(', ')}.`,
    passMark !== undefined && `The pass mark is ${passMark}%.`,
    sitting.cap !== undefined && `In this sitting the mark is at most ${rounded(sitting.cap)}.`,
  ];
  return [time, grades].map((sentences) => sentences.filter(Boolean).join(' ')).filter(Boolean);
}

/** How the assignment is marked, as Markdown for students. */
export function markingSection(assignment: Assignment): string {
  return [criteria, conditions, structure, tiers, byHand, timeAndGrades]
    .flatMap((part) => part(assignment))
    .join('\n\n');
}

/** A spec with its generated section written afresh from the scheme and the settings. */
export function withMarking(spec: string, assignment: Assignment): string {
  const start = spec.indexOf(OPENING);
  if (start < 0) return spec;
  const end = spec.indexOf(CLOSING, start);
  if (end < 0) {
    const line = spec.slice(0, start).split('\n').length;
    throw InputError.at(`specs/${assignment.id}/README.md`, line, `add a line "${CLOSING}" under this one.`);
  }
  return `${spec.slice(0, start)}${OPENING}\n\n${markingSection(assignment)}\n\n${spec.slice(end)}`;
}

/** Brings the spec on disk up to date, and says what it did. */
export function updateSpec(assignment: Assignment): string {
  const file = path.join(assignment.materials.root, 'specs', assignment.id, 'README.md');
  const before = isFile(file) ? readText(file) : '';
  if (!before.includes(OPENING))
    return `add the lines "${OPENING}" and "${CLOSING}" where the marks should go.`;
  const after = withMarking(before, assignment);
  if (after === before) return 'up to date.';
  writeAtomically(file, after);
  return 'updated.';
}
