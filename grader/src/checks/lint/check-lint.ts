import type { Linter } from 'eslint';
import { buildFolder } from '../../basics/built';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import type { Finding, Findings } from '../evidence';
import { Recent } from '../../basics/recent';
import { isJavaScript } from '../../course/file-roles';
import { dialectOf, type Dialect, type DialectSource } from '../shared/compiling/dialect';
import { RELAXED_IN_JAVASCRIPT, RELAXED_IN_TESTS } from './coding-standard';
import { adoptedConfig, configFor } from './lint-config';
import { Linter as Checker } from './linter';
import { withoutRefusal } from './lintable';
import { isLintEcho } from '../shared/static/echoes';
import { asGiven, partByAuthor } from '../shared/static/given-faults';
import type { LeftOut } from '../shared/static/repair';
import { type Entry, filesToRead, readAsText, tidy } from '../shared/static/reading';
import { readWithinLimits } from '../shared/static/syntax-tree';

const linter = new Checker({ cwd: buildFolder });

function mayHoldJsx(file: string): boolean {
  return isJavaScript(file) || file.endsWith('.tsx');
}

function messagesFor(text: string, config: Linter.Config[], file = ''): Linter.LintMessage[] {
  // Every file goes by one name, because ESLint passes over some folders, such as node_modules.
  return linter.verify(text, config, {
    filename: mayHoldJsx(file) ? 'submitted.tsx' : 'submitted.ts',
    allowInlineConfig: false,
  });
}

/** Throws ESLint's own error if it cannot use these settings. */
export function tryLintSettings(settings: Materials['lint']): void {
  messagesFor('export const answer = 42;\n', configFor(settings));
}

const DIRECTIVE = /^\s*(eslint-disable(?:-next-line|-line)?(?=\s|$)|eslint(?=\s+\S+\s*:))/;

/** Spaces that TypeScript skips, and that would stop ESLint from seeing a line as blank. */
const INVISIBLE = /[\u0085\u200B]/g;

interface Linted {
  readonly messages: Linter.LintMessage[];
  readonly leftOut: readonly LeftOut[];
  /** The first thing that ESLint's parser refused. */
  readonly refusal?: Linter.LintMessage;
}

function lintAsFarAsPossible(file: string, whole: string, config: Linter.Config[]): Linted {
  const leftOut: LeftOut[] = [];
  let text = whole.replace(/^[\s\u0085\u200B]+$/gm, (blank) => blank.replace(INVISIBLE, ' '));
  let refusal: Linter.LintMessage | undefined;
  for (;;) {
    const messages = messagesFor(text, config, file);
    const fatal = messages.find((message) => message.fatal);
    refusal ??= fatal;
    const less = fatal && withoutRefusal(file, text, fatal);
    if (less === undefined) return { messages, leftOut, refusal };
    text = less.text;
    leftOut.push(...less.leftOut);
  }
}

function lintAfresh(entry: Entry, config: Linter.Config[]): Findings {
  const [file] = entry;
  const reading = readAsText(entry);
  const { messages, leftOut, refusal } = lintAsFarAsPossible(file, reading.text, config);
  const findingOf = ({ ruleId, line, column, message }: Linter.LintMessage): Finding => ({
    file,
    line: line || 1,
    column,
    rule: ruleId ?? 'syntax',
    message,
  });
  const fault = reading.fault ?? (refusal && findingOf(refusal));
  const findings: Finding[] = fault ? [{ ...fault, rule: 'syntax' }] : [];
  const advice: Finding[] = [];
  const allLeftOut = [...reading.leftOut, ...leftOut];
  for (const message of messages) {
    const finding = findingOf(message);
    if (message.fatal || isLintEcho(finding, message.endLine ?? finding.line, allLeftOut)) continue;
    (message.severity === 2 ? findings : advice).push(finding);
  }
  const comments = messages.some(({ fatal }) => fatal) ? [] : linter.getSourceCode().getAllComments();
  const suppressions = comments.flatMap(({ value, loc }) => {
    const rule = DIRECTIVE.exec(value)?.[1];
    if (rule === undefined) return [];
    return [
      { file, line: loc?.start.line ?? 1, rule, message: `The comment ${rule} has no effect on marks.` },
    ];
  });
  return { findings, advice, suppressions };
}

const linted = new WeakMap<Linter.Config[], Recent<Findings>>();

/** Provided files, and those that a student has not begun, are the same in much of a class. */
function lintFile(entry: Entry, config: Linter.Config[]): Findings {
  const recent = linted.get(config) ?? new Recent<Findings>(50);
  linted.set(config, recent);
  return recent.get(entry.join('\0'), () => lintAfresh(entry, config));
}

function lintProgram(files: Files, settings: Materials['lint'], dialect: Dialect): Findings[] {
  const { sources, scripts } = filesToRead({}, files, dialect);
  if (dialect.shape.adopted)
    return sources.map((entry) => lintFile(entry, adoptedConfig(entry[0], settings)));
  const [forSources, forScripts] = [configFor(settings), configFor(settings, RELAXED_IN_JAVASCRIPT)];
  return [
    ...sources.map((entry) => lintFile(entry, forSources)),
    ...scripts.map((entry) => lintFile(entry, forScripts)),
  ];
}

const starterFaults = new Recent<Finding[]>(4);

/**
 * Where a submission departs from the coding standard. A rule set to `warn` gives advice, which costs nothing,
 * and so does a fault that came with the starter.
 */
export function checkLint(
  materials: Pick<Materials, 'starter' | 'lint'> & DialectSource,
  files: Files,
  cpuSeconds?: number,
): Findings {
  const { starter, lint } = materials;
  const dialect = dialectOf(materials);
  const { ownTests } = filesToRead(starter, files, dialect);
  const marked = readWithinLimits(() => lintProgram({ ...starter, ...files }, lint, dialect), cpuSeconds);
  if (marked.stopped) return { findings: [], advice: [], suppressions: [], stopped: marked.stopped };

  // Tests have limits of their own, so that nothing in them can cost a mark.
  const forTests = configFor(materials.lint, RELAXED_IN_TESTS);
  const configOf = ([file]: Entry): Linter.Config[] =>
    dialect.shape.adopted ? adoptedConfig(file, lint, RELAXED_IN_TESTS) : forTests;
  const tests = readWithinLimits(() => ownTests.map((entry) => lintFile(entry, configOf(entry))), cpuSeconds);
  const faultsIn = (each: Findings[]): Finding[] => each.flatMap(({ findings }) => findings);
  const { own, given } = partByAuthor(faultsIn(marked.value), starter, files, () =>
    starterFaults.get(JSON.stringify([starter, lint, dialect.shape]), () =>
      faultsIn(lintProgram(starter, lint, dialect)),
    ),
  );
  return {
    findings: tidy(own),
    advice: tidy([
      ...given.map(asGiven),
      ...marked.value.flatMap(({ advice }) => advice),
      ...(tests.value ?? []).flatMap(({ findings, advice }) => [...findings, ...advice]),
    ]),
    suppressions: tidy(marked.value.flatMap(({ suppressions }) => suppressions)),
  };
}
