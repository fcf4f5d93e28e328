import { isCode, rolesOf } from '../../course/file-roles';
import { seedFrom } from '../../runtimes/seeded-random';
import { type SmallEdit, smallEdits, withEdit } from '../shared/edits/small-edits';
import { readWithinLimits } from '../shared/static/syntax-tree';
import type { MissedChange, OwnMutation } from './evidence';
import type { PassingTests, RerunOptions } from './passing-tests';

const MOST_TRIED = 60;
/** A change that makes a loop endless is caught when this has passed, if the tests need no longer. */
const SHORT_BUDGET_MS = 400;

interface Change {
  readonly file: string;
  readonly edit: SmallEdit;
}

function linesAround(text: string, start: number, part: string): string {
  const end = text.indexOf('\n', start + part.length);
  const lines = text.slice(text.lastIndexOf('\n', start - 1) + 1, end < 0 ? undefined : end);
  return lines.replace(/\s+/g, ' ').trim();
}

/** The edits of what the student wrote. One that the starter has too is in code that was given. */
function changesIn({ work, materials }: PassingTests, only: string | undefined): Change[] {
  const editsOf = (file: string, text: string): SmallEdit[] =>
    readWithinLimits(() => smallEdits(file, text)).value ?? [];
  const keyOf = (text: string, { owner, start, before, after }: SmallEdit): string =>
    JSON.stringify([owner, linesAround(text, start, before), after]);
  const { isSource } = rolesOf(materials.shape);
  return Object.keys(work)
    .filter((file) => isSource(file) && isCode(file))
    .sort()
    .flatMap((file) => {
      const starter = materials.starter[file] ?? '';
      const given = new Set(editsOf(file, starter).map((edit) => keyOf(starter, edit)));
      const edits = editsOf(file, work[file])
        .filter((edit) => !given.has(keyOf(work[file], edit)))
        .filter(({ owner }) => only === undefined || owner === only || owner.split('.').includes(only));
      const distinct = new Map(
        edits.map((edit) => [JSON.stringify([edit.start, edit.before, edit.after]), edit]),
      );
      return [...distinct.values()].map((edit) => ({ file, edit }));
    });
}

/** Takes from each function in turn. The same code gives the same changes, so a new test can be seen to catch one. */
function sampleOf(changes: readonly Change[]): Change[] {
  const draw = ({ edit }: Change): number => seedFrom(JSON.stringify([edit.owner, edit.before, edit.after]));
  const taken = new Map<string, number>();
  const turns = changes
    .toSorted((a, b) => draw(a) - draw(b))
    .map((change) => {
      const turn = (taken.get(change.edit.owner) ?? 0) + 1;
      taken.set(change.edit.owner, turn);
      return { change, turn };
    });
  const chosen = new Set(
    turns
      .sort((a, b) => a.turn - b.turn)
      .slice(0, MOST_TRIED)
      .map(({ change }) => change),
  );
  return changes.filter((change) => chosen.has(change));
}

/** Makes small changes to the student's own code, and finds those that all their own tests let pass. */
export function mutateOwnCode(tests: PassingTests, only: string | undefined): OwnMutation {
  let own = tests.all.filter(({ given }) => !given);
  const anyFails = (options: RerunOptions): boolean => {
    for (const { answer } of tests.run(own, options)) if (answer.fault) return true;
    return false;
  };
  // A test that leans on one that is left out would seem to catch every change.
  while (anyFails({})) {
    const passing = [...tests.run(own)].flatMap(({ result, answer }) =>
      result && !answer.fault ? [result] : [],
    );
    own = passing.length < own.length ? passing : [];
  }
  const changes = changesIn(tests, only);
  const tried = own.length > 0 ? sampleOf(changes) : [];
  const budgetMs = anyFails({ budgetMs: SHORT_BUDGET_MS / 4 }) ? undefined : SHORT_BUDGET_MS;
  const missed = tried.flatMap(({ file, edit }): MissedChange[] => {
    const [text, changed] = [tests.work[file], withEdit(tests.work[file], edit)];
    if (anyFails({ changes: { [file]: changed }, budgetMs })) return [];
    const { line, owner, start } = edit;
    return [
      {
        file,
        line,
        owner,
        before: linesAround(text, start, edit.before),
        after: linesAround(changed, start, edit.after),
      },
    ];
  });
  return { tests: own.length, possible: changes.length, tried: tried.length, missed };
}
