import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import type { Finding, Findings } from '../evidence';
import { CODING_STANDARD, RELAXED_IN_TESTS } from './coding-standard';
import { type Entry, filesToRead, read, tidy } from '../shared/static/reading';
import { readWithinLimits } from '../shared/static/syntax-tree';

const linter = new Linter({ cwd: __dirname });

function configFor(settings: Materials['lint'], overrides: Linter.Config['rules'] = {}): Linter.Config[] {
  return [
    {
      files: ['**/*.ts'],
      languageOptions: { parser: tseslint.parser, parserOptions: { tsconfigRootDir: __dirname } },
      plugins: { '@typescript-eslint': tseslint.plugin },
      rules: settings.replace ? {} : CODING_STANDARD,
    },
    { rules: settings.rules as Linter.RulesRecord },
    { rules: overrides },
  ];
}

function messagesFor(text: string, config: Linter.Config[]): Linter.LintMessage[] {
  // Every file goes by one name, because ESLint passes over some folders, such as node_modules.
  return linter.verify(text, config, { filename: 'submitted.ts', allowInlineConfig: false });
}

/** Throws ESLint's own error if it cannot use these settings. */
export function tryLintSettings(settings: Materials['lint']): void {
  messagesFor('export const answer = 42;\n', configFor(settings));
}

/** What a rescue takes out of a file may have been the only use of a name, or the only assignment to it. */
const UPSET_BY_RESCUE = /unused|prefer-const|unassigned|useless-assignment|require-yield/;
const DIRECTIVE = /^\s*(eslint-disable(?:-next-line|-line)?(?=\s|$)|eslint(?=\s+\S+\s*:))/;

function lintFile(entry: Entry, materials: Pick<Materials, 'rescue'>, config: Linter.Config[]): Findings {
  const [file] = entry;
  const { tree, fault, sound } = read(entry, materials);
  const findings: Finding[] = fault ? [{ ...fault, rule: 'syntax' }] : [];
  const advice: Finding[] = [];
  if (!sound) return { findings, advice, suppressions: [] };

  const messages = messagesFor(tree.text, config);
  for (const { ruleId, line, column, message, severity } of messages) {
    if (fault && UPSET_BY_RESCUE.test(ruleId ?? '')) continue;
    (severity === 2 ? findings : advice).push({
      file,
      line: line || 1,
      column,
      rule: ruleId ?? 'syntax',
      message,
    });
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

/** Where a submission departs from the coding standard. A rule set to `warn` gives advice, which costs nothing. */
export function checkLint(
  materials: Pick<Materials, 'starter' | 'rescue' | 'lint'>,
  files: Files,
  cpuSeconds?: number,
): Findings {
  const { sources, ownTests } = filesToRead(materials.starter, files);
  const forSources = configFor(materials.lint);
  const marked = readWithinLimits(
    () => sources.map((entry) => lintFile(entry, materials, forSources)),
    cpuSeconds,
  );
  if (marked.stopped) return { findings: [], advice: [], suppressions: [], stopped: marked.stopped };

  // Tests have limits of their own, so that nothing in them can cost a mark.
  const forTests = configFor(materials.lint, RELAXED_IN_TESTS);
  const tests = readWithinLimits(
    () => ownTests.map((entry) => lintFile(entry, materials, forTests)),
    cpuSeconds,
  );
  return {
    findings: tidy(marked.value.flatMap(({ findings }) => findings)),
    advice: tidy([
      ...marked.value.flatMap(({ advice }) => advice),
      ...(tests.value ?? []).flatMap(({ findings, advice }) => [...findings, ...advice]),
    ]),
    suppressions: tidy(marked.value.flatMap(({ suppressions }) => suppressions)),
  };
}
