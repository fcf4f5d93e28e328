import { existsSync } from 'node:fs';
import { InputError } from '../../basics/input-error';
import { isWithin, shownPath } from '../../basics/paths';
import { listOf } from '../../basics/words';
import type { ResultsHead } from '../../store/results-file';
import { readCall, type Call } from '../../store/run-record';
import { gradedFolder } from '../folders';
import { checkOptions } from '../options';
import type { GradingTarget } from './choose-target';
import { gradeSchema, type CheckedOptions } from './grade-options';

const tableOptions = ['roster', 'manual', 'overrides', 'extensions', 'replacements'] as const;
const pathOptions = ['submissions', 'course', ...tableOptions, 'archive'] as const;
/** Stands for a queue's address that holds a password, which is not stored. */
const SECRET = 'secret';

/** The last call's options, with those just given on top. `manual` and `archive` add to the earlier ones. */
export function withLastCall(given: CheckedOptions): CheckedOptions {
  const out = gradedFolder(given.out);
  const refuse = (why: string): InputError => InputError.at(shownPath(out), undefined, why);
  const call = readCall(out);
  if (call === undefined)
    throw refuse('no run is recorded here for --again to repeat. Give the whole command once.');
  const earlier: Record<string, unknown> = { ...call.values };
  if (given.submissions !== undefined) delete earlier.student;
  for (const { option, path } of call.paths) {
    const isList = option === 'manual' || option === 'archive';
    earlier[option] = isList ? [...((earlier[option] as string[] | undefined) ?? []), path] : path;
  }
  const repeated = Object.entries(earlier).filter(([option]) => !given.without?.includes(option));
  const last = checkOptions('--again', gradeSchema, Object.fromEntries(repeated));
  const options: CheckedOptions = {
    ...last,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    out,
  };
  for (const list of ['manual', 'archive'] as const)
    if (last[list] && given[list]) options[list] = [...new Set([...last[list], ...given[list]])];
  if (options.queue === SECRET)
    throw refuse(
      "the last run's --queue held a password, which was not stored. Give it again, or add --without queue.",
    );
  return options;
}

/** The options that name a table or replace work, as results.json lists them. */
export function optionsGiven(options: CheckedOptions): string[] {
  return tableOptions.filter((name) => options[name] !== undefined).map((name) => `--${name}`);
}

/** Leaving out `--extensions` on a regrade is easy, and moves marks. It is remembered until it is given or confirmed. */
function droppedFrom(earlier: Call['dropped'], paths: Call['paths'], given: CheckedOptions): Call['dropped'] {
  const isDropped = ({ option, path }: Call['dropped'][number]): boolean => {
    if (option === 'archive' || given.without?.includes(option)) return false;
    const now = paths.filter((each) => each.option === option).map((each) => each.path);
    if (now.length === 0) return true;
    if (path === undefined || !existsSync(path) || now.includes(path)) return false;
    if (option === 'manual') return !now.some((each) => isWithin(each, path));
    // These two have defaults, which take over in silence.
    return (option === 'course' || option === 'submissions') && given[option] === undefined;
  };
  return [
    ...new Map(earlier.filter(isDropped).map((each) => [`${each.option} ${each.path}`, each])).values(),
  ];
}

/**
 * This call, as it is recorded.
 * @param given The options as they were given, and `options` as they are after `again`.
 * @param head The last results, which are all that a folder with no record of a call has to go by.
 */
export function callOf(
  target: GradingTarget,
  given: CheckedOptions,
  options: CheckedOptions,
  head: ResultsHead | undefined,
): Call {
  const { assignment, submissions, out } = target;
  const named = { ...options, submissions, course: assignment.materials.root };
  const paths = pathOptions.flatMap((option) =>
    [named[option] ?? []].flat().map((path) => ({ option, path })),
  );
  const last = readCall(out);
  const earlier = last
    ? [...last.dropped, ...last.paths]
    : [...(head?.options ?? []).map((flag) => flag.slice(2)), ...(head?.dropped ?? [])].map((option) => ({
        option,
      }));
  const { column, student, jobs, cache, requireSandbox, uncontained } = options;
  const queue = options.queue && /[@?]/.test(options.queue) ? SECRET : options.queue;
  return {
    paths,
    values: { assignment: assignment.id, column, student, jobs, cache, queue, requireSandbox, uncontained },
    dropped: droppedFrom(earlier, paths, given),
  };
}

/** What `grade` warns of, and `release` refuses for. */
export function droppedWarning(dropped: Call['dropped'], who: string): string {
  const named = dropped.map(({ option, path }) =>
    [option === 'submissions' ? 'the submissions' : `--${option}`, ...(path ? [shownPath(path)] : [])].join(
      ' ',
    ),
  );
  const flags = [...new Set(dropped.map(({ option }) => `--without ${option}`))].join(' ');
  const it = named.length > 1 ? 'them' : 'it';
  return `An earlier run had ${listOf(named)}, and ${who} not. Grade again with ${it}, or add ${flags} to confirm that this is meant.`;
}
