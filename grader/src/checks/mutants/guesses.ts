import type { TracedTest } from '../shared/own-tests/tracing';
import type { Trial } from './mutant-runner';

/** A test's code without its numbers and strings. The rows of one table, or the turns of one loop, share it. */
function shapeOf({ test }: Trial): string {
  return (test?.body ?? '').replace(/(["'`]).*?\1|-?\b\d[\d.]*|\b(true|false)\b|\s+/g, '');
}

/** The calls that a test makes and the values that it looks at, without what it expects of them. */
function questionOf({ notes }: TracedTest): string {
  return String(notes.filter(([kind]) => kind !== 'expected'));
}

/**
 * The tests that catch a fault and look like the lucky one of several guesses. Whoever tries every value of a
 * checksum has one test that passes on the reference, and that test then fails on nearly any mutant.
 *
 * @param trials One file's tests, on the reference.
 * @param trace Says what the tests with these indexes do on the reference.
 */
export function luckyGuesses(
  catchers: readonly Trial[],
  trials: readonly Trial[],
  trace: (indexes: ReadonlySet<number>) => TracedTest[],
): Trial[] {
  const shapes = new Map(trials.map((trial) => [trial, shapeOf(trial)]));
  const suspects = catchers
    .map((catcher) => {
      const alike = trials.filter((trial) => shapes.get(trial) === shapes.get(catcher));
      const wrong = alike.filter(({ fault }) => fault !== undefined);
      return { catcher, wrong, mostlyWrong: wrong.length >= 3 && wrong.length * 2 >= alike.length };
    })
    .filter(({ wrong }) => wrong.length > 0);
  const toTrace = suspects.flatMap(({ catcher, wrong, mostlyWrong }) =>
    mostlyWrong ? [] : [catcher, ...wrong],
  );
  const traced = toTrace.length > 0 ? trace(new Set(toTrace.map(({ index }) => index))) : [];
  const questions = new Map(traced.map((test) => [test.index, questionOf(test)]));
  const contradicts = (a: Trial, b: Trial): boolean =>
    Boolean(questions.get(a.index)) && questions.get(a.index) === questions.get(b.index);
  return suspects
    .filter(
      ({ catcher, wrong, mostlyWrong }) => mostlyWrong || wrong.some((other) => contradicts(catcher, other)),
    )
    .map(({ catcher }) => catcher);
}
