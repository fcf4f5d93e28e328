import { oneLine } from '../basics/terminal-text';
import { count, listOf } from '../basics/words';
import type { MissedChange, OwnMutation } from '../checks/practice/evidence';
import { SHAPE } from '../course/project-shape';
import { commandFor } from './learning/command-text';
import type { Paint } from './paint';
import type { StudentProject } from './project';

const MOST_SHOWN = { all: 3, focused: 20 };

/** One change for each line, and each function's first before any function's second. */
function inOrderOfUse(missed: readonly MissedChange[]): MissedChange[] {
  const ofLines = missed.filter(
    (one) => missed.find(({ file, line }) => file === one.file && line === one.line) === one,
  );
  const turnOf = (one: MissedChange): number =>
    ofLines.filter(({ owner }) => owner === one.owner).indexOf(one);
  return ofLines.toSorted((a, b) => turnOf(a) - turnOf(b));
}

/** What `check --mutate` found. */
export function mutationLines(
  { tests, possible, tried, missed }: OwnMutation,
  project: StudentProject,
  { paint, only, showsAll }: { readonly paint: Paint; readonly only?: string; readonly showsAll: boolean },
): string[] {
  if (possible === 0) return [`There is nothing to change in ${only ?? 'your code'} yet. Write it first.`];
  if (tests === 0) {
    const where = project.brief.materials.shape.adopted ? '' : ` in ${project.prefix}${SHAPE.testFolder}/`;
    return [
      `You have no passing test of your own${where}, so no change could be caught. Public tests do not count.`,
    ];
  }
  const sample = tried < possible ? ` (a sample of ${possible})` : '';
  const heading = paint.bold(
    `Your ${count(tests, 'test')} caught ${tried - missed.length} of ${count(tried, 'small change')} to ${only ?? 'your code'}${sample}.`,
  );
  const note = paint.dim('The changes were made in memory. This is practice, and not your mark.');
  if (missed.length === 0) return [heading, paint.good('None was missed.'), '', note];
  const shown = showsAll ? missed : inOrderOfUse(missed).slice(0, only ? MOST_SHOWN.focused : MOST_SHOWN.all);
  const rest = missed.filter((change) => !shown.includes(change));
  const owners = [...new Set(rest.map(({ owner }) => owner.split('.')[0]).filter(Boolean))];
  const command = commandFor(project, 'check', `--mutate ${only ? `${only} ` : ''}--all`);
  return [
    heading,
    'Your tests still pass with each of these. Which call would give a different result? Test that. A change that makes no difference needs no test.',
    ...shown.flatMap(({ file, line, owner, before, after }) => [
      '',
      oneLine(`${project.prefix}${file}:${line}${owner && `, in ${owner}`}`),
      `  Yours    ${oneLine(before, 200)}`,
      `  Changed  ${paint.warn(after === '{}' || after === '' ? '(left out)' : oneLine(after, 200))}`,
    ]),
    '',
    ...(rest.length > 0
      ? [oneLine(`${rest.length} more${owners.length > 0 ? `, in ${listOf(owners)}` : ''}: ${command}`)]
      : []),
    note,
  ];
}
