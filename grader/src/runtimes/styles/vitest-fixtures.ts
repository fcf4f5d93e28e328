import type { Call } from './style-host';

/** What was given to `test.extend`: a value or a function by name, perhaps in a list with its options. */
export type Fixtures = Readonly<Record<string, unknown>>;
type Context = Record<string, unknown>;

const OPTIONS = ['auto', 'injected', 'scope'];
const sourceOf = Function.prototype.toString;

function partsOf(fixture: unknown): [value: unknown, options: { auto?: boolean; scope?: string }] {
  const hasOptions = Array.isArray(fixture) && OPTIONS.some((option) => option in Object(fixture[1]));
  return hasOptions ? [fixture[0], fixture[1]] : [fixture, {}];
}

/** As in Vitest, a function asks for a fixture by naming it in a pattern among its parameters. */
function askedBy(work: Call, parameter = 0): string[] {
  const pattern = parameter === 0 ? /^[^(]*\(\s*\{([^}]*)\}/ : /^[^(]*\([^)]*?,\s*\{([^}]*)\}\s*\)/;
  const names = pattern.exec(sourceOf.call(work))?.[1] ?? '';
  return names.split(',').map((name) => name.replace(/[:=].*/s, '').trim());
}

/** The fixtures of `test.extend`. Only those that last for one test are here. */
export function extended(base: Fixtures, more: unknown): Fixtures {
  const isPlain = (fixture: unknown): boolean => (partsOf(fixture)[1].scope ?? 'test') === 'test';
  if (typeof more === 'object' && Object.values(more as Fixtures).every(isPlain)) return { ...base, ...more };
  throw new Error('This form of test.extend is not available while grading.');
}

/** Sets up, in the context, the fixtures that a test asks for. `onTearDown` is given what undoes each. */
export async function setUpFixtures(
  fixtures: Fixtures,
  test: { readonly body: Call; readonly contextAt: number },
  context: Context,
  onTearDown: (tearDown: Call) => void,
): Promise<void> {
  const begun = new Set<string>();

  async function setUp(name: string): Promise<void> {
    if (!Object.hasOwn(fixtures, name) || begun.has(name)) return;
    begun.add(name);
    const [value] = partsOf(fixtures[name]);
    if (typeof value !== 'function') return void (context[name] = value);
    for (const needed of askedBy(value as Call)) await setUp(needed);
    await new Promise<void>((ready, fail) => {
      const use = (made: unknown): Promise<void> =>
        new Promise((release) => {
          context[name] = made;
          onTearDown(() => (release(), running));
          ready();
        });
      const running: Promise<unknown> = Promise.resolve().then(() => value(context, use));
      running.then(() => fail(new Error(`The fixture ${name} ended without calling use.`)), fail);
    });
  }

  const asked = askedBy(test.body, test.contextAt);
  for (const name of Object.keys(fixtures))
    if (asked.includes(name) || partsOf(fixtures[name])[1].auto) await setUp(name);
}
