import { oneLine } from '../../basics/terminal-text';
import { count, someOf } from '../../basics/words';
import { quoted } from '../verify/proof';
import type { Adopted } from './adopt-project';
import { isUsable } from './trials';
import { isPublic } from './warnings';

const MOST_SKIPPED_SHOWN = 100;

/** Each suite that runs together, and why. */
export function togetherIn({ materials, trials }: Adopted): { suite: string; reason: string }[] {
  return (materials.together ?? []).map((suite) => ({
    suite,
    reason: trials.find((trial) => trial.suite === suite)?.reason ?? 'you listed it.',
  }));
}

export function apartIn({ materials, trials }: Adopted): string[] {
  return trials
    .filter(isUsable)
    .map(({ suite }) => suite)
    .filter((suite) => !materials.together?.includes(suite));
}

export function skippedIn({ trials }: Adopted): string[] {
  return trials.flatMap(({ suite, onSolution }) =>
    onSolution.skipped.map((test) => `${suite}: ${quoted(test)}`),
  );
}

function roleLines({ materials: { shape } }: Adopted): string[] {
  const roles = {
    "Student's": shape.source,
    Provided: shape.provided,
    Tests: shape.tests,
    Fixtures: shape.fixtures,
  };
  return Object.entries(roles).flatMap(([role, globs]) =>
    globs.length > 0 ? `  ${role.padEnd(10)} ${someOf(globs, 5)}` : [],
  );
}

function suiteLines(adopted: Adopted): string[] {
  const [apart, together] = [apartIn(adopted), togetherIn(adopted)];
  return [
    ...(apart.length > 0 ? [`Apart, where a mark cannot be forged: ${count(apart.length, 'suite')}.`] : []),
    ...(together.length > 0
      ? [
          `Together, under the project's own runner, where code can read the tests and forge a mark: ${count(together.length, 'suite')}.`,
          ...together.map(({ suite, reason }) => `  ${suite}: ${reason}`),
        ]
      : []),
  ];
}

function skippedLines(adopted: Adopted): string[] {
  const skipped = skippedIn(adopted);
  if (skipped.length === 0) return [];
  const remedy = adopted.materials.shape.runSkipped
    ? ''
    : ' To mark them, adopt again with --run-skipped, which sets "runSkipped: true".';
  const more = skipped.length - MOST_SKIPPED_SHOWN;
  return [
    `Skipped, and so not marked: ${count(skipped.length, 'test')}.${remedy}`,
    ...skipped.slice(0, MOST_SKIPPED_SHOWN).map((test) => `  ${test}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ];
}

/** What was found and written. The course is named as the user would type it. */
export function summaryLines(adopted: Adopted, course: string): string[] {
  const { assignment, findings, trials, remarks, warnings } = adopted;
  const suites = trials.filter(isUsable);
  const hidden = suites.filter(({ suite }) => !isPublic(adopted, suite)).length;
  const waived = findings.isSolved ? 0 : findings.free.length;
  const sections = [
    [
      `Adopted ${assignment.id} into ${course}: ${count(findings.all.length, 'test')} in ${count(suites.length, 'suite')} ` +
        `(${suites.length - hidden} public, ${hidden} hidden), for ${count(assignment.total, 'mark')}.`,
      ...roleLines(adopted),
    ],
    suiteLines(adopted),
    skippedLines(adopted),
    [
      ...remarks,
      ...(waived > 0
        ? [`The starter passes ${count(waived, 'test')}, now under "waived:", so untouched work earns 0.`]
        : []),
    ],
    warnings.map((warning) => `Warning: ${warning}`),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => [
      ...(index > 0 ? [''] : []),
      ...lines.map((line) => line.replace(/\S.*/s, (text) => oneLine(text))),
    ]);
}
