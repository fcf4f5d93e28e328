import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { Plan } from '../job';
import { sourceProject } from '../tests/check-tests';
import { callersOf } from './callers';
import { drawn } from './drawing';
import type { Example, Examples } from './evidence';
import { GeneratorFault, type Generator } from './generator';
import { withLoopLimit } from './loop-limit';
import { Program } from './program';
import { Referee, type Input } from './referee';
import { Search, type Wrong } from './search';

const MOST_EXAMPLES = 3;

/** The search's calls shared a context and had their loops limited. A student's own try of the call will have neither. */
async function confirm(
  search: Search,
  program: Program,
  generator: Generator,
  input: Input,
): Promise<(Wrong & { isSecondCall: boolean }) | undefined> {
  program.forget();
  for (const isSecondCall of [false, true]) {
    const wrong = await search.tryOn(program, generator, input);
    if (typeof wrong === 'object') return { ...wrong, isSecondCall };
  }
  return undefined;
}

/** The name of an alternative that the generator judges wrong on this input too. */
async function wrongedAlternative(
  search: Search,
  referee: Referee,
  generator: Generator,
  input: Input,
): Promise<string | undefined> {
  for (const [name, program] of referee.alternatives)
    if ((await search.tryOn(program, generator, input)) !== undefined) return name;
  return undefined;
}

/** The smallest wrong call of each of the first few functions that have one. */
export async function findExamples(
  materials: Materials,
  files: Files,
  plan: Plan,
  sandboxes: SandboxPool,
): Promise<Examples> {
  const referee = new Referee(materials, sandboxes);
  const project = sourceProject(materials, files);
  // A new process: the one that ran the hidden tests could have kept their inputs, and would give them as its results.
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const scripts = project.programScripts();
  const plain = new Program(materials, slot, { files, scripts });
  const search = new Search(
    referee,
    new Program(materials, slot, { files, scripts: withLoopLimit(scripts) }),
  );

  const examples: Example[] = [];
  const { faults } = search;
  // Such a fault costs only that generator's example, and trying again would not help.
  const noneIfFaulty = (error: unknown): never[] => {
    if (!(error instanceof GeneratorFault)) throw error;
    faults.add(error.message);
    return [];
  };
  let waiting: Generator[] = await referee.load(plan).catch(noneIfFaulty);
  while (waiting.length > 0 && examples.length < MOST_EXAMPLES) {
    const generator = waiting.shift() as Generator;
    const path = await search.wrongInputs(generator).catch(noneIfFaulty);
    // Code that keeps something between calls may fail on the smallest only because of what came before.
    for (const input of new Set([...path.slice(-1), ...path.slice(0, 1)])) {
      const wrong = await confirm(search, plain, generator, input);
      if (wrong === undefined) continue;
      const wronged = await wrongedAlternative(search, referee, generator, input);
      if (wronged !== undefined) {
        faults.add(`${generator.place}: ${wronged} is judged wrong.`);
        continue;
      }
      const { actual, isSecondCall } = wrong;
      const fault =
        actual.kind === 'returned' ? ({ cause: 'wrong-result', message: '' } as const) : actual.fault;
      const verdict = project.verdictOf(fault, { name: generator.name, args: [] });
      const all = callersOf(project, generator.name);
      const callers = waiting.map(({ name }) => name).filter((name) => all.has(name));
      waiting = waiting.filter(({ name }) => !all.has(name));
      const shown = await referee.run(generator.place, () => drawn(generator, input.args, wrong));
      examples.push({ ...shown, at: 'at' in verdict ? verdict.at : undefined, isSecondCall, callers });
      break;
    }
  }
  return { found: examples, faults: [...faults] };
}
