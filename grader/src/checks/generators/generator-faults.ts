import { oneLine } from '../../basics/terminal-text';
import type { Materials } from '../../course/assignment';
import type { SandboxPool } from '../../runtimes/sandboxes';
import { callText, markedArguments } from '../examples/drawing';
import { GeneratorFault, type Generator } from '../examples/generator';
import type { Outcome, Program } from '../examples/program';
import { keyOf, Referee, type Input } from '../examples/referee';
import type { Plan } from '../job';

/** A student is shown shrunk inputs, so this many are followed down as well, for this many steps. */
const WALKS = 10;
const WALK_LENGTH = 12;
/** At another level of feedback no student sees them, so a few inputs show that they still fit. */
const INPUTS_WHILE_UNUSED = 10;

async function inputsOf(referee: Referee, generator: Generator): Promise<Input[]> {
  const drawn = await referee.draw(generator);
  const inputs = [...drawn];
  for (const [walk, first] of drawn.slice(0, WALKS).entries()) {
    let input: Input | undefined = first;
    for (let depth = 0; input !== undefined && depth < WALK_LENGTH; depth++) {
      const next = referee.smallerThan(generator, input);
      input = undefined;
      // Each walk takes another turning.
      for (let skipped = 0; skipped <= (walk + depth) % WALKS; skipped++) input = (await next()) ?? input;
      if (input !== undefined) inputs.push(input);
    }
  }
  return [...new Map(inputs.map((input) => [keyOf(input), input])).values()];
}

function withError(problem: string, outcome: Outcome): string {
  return outcome.kind === 'returned' ? problem : `${problem} (${oneLine(outcome.fault.message, 200)})`;
}

async function firstFault(
  referee: Referee,
  generator: Generator,
  programs: ReadonlyMap<string, Program>,
  inFull: boolean,
): Promise<string | undefined> {
  const inputs = inFull
    ? await inputsOf(referee, generator)
    : await referee.draw({ ...generator, tries: INPUTS_WHILE_UNUSED });
  for (const input of inputs) {
    const fault = (who: string, problem: string): string =>
      `${generator.place}: ${who} is judged wrong on ${oneLine(callText(generator, input.args), 400)}. ${problem} ` +
      'Keep the generator to what the spec promises, or say how to judge a result.';
    await referee.run(generator.place, () => markedArguments(generator, input.args));
    const expected = await referee.reference.call(generator, input.args);
    const own = await referee.problemWith(generator, input.args, expected, expected);
    if (own !== undefined) return fault('the solution', withError(own, expected));
    for (const [name, program] of programs) {
      const actual = await program.call(generator, input.args);
      const problem = await referee.problemWith(generator, input.args, expected, actual);
      if (problem !== undefined) return fault(name, withError(problem, actual));
    }
  }
  return undefined;
}

/** Where a generator cannot be used, or would have right code called wrong. */
export async function generatorFaults(
  materials: Materials,
  plan: Plan,
  sandboxes: SandboxPool,
): Promise<string[]> {
  const referee = new Referee(materials, sandboxes);
  // The solution runs twice, since a result that rests on chance or on earlier calls would differ from itself.
  const programs = new Map([
    ['a second run of the solution', referee.program(materials.solution, 2)],
    ...referee.alternatives,
  ]);
  const faults: string[] = [];
  const noting = async (work: () => Promise<string | undefined>): Promise<void> => {
    const fault = await work().catch((error) => {
      if (error instanceof GeneratorFault) return error.message;
      throw error;
    });
    if (fault) faults.push(fault);
  };
  await noting(async () => {
    for (const generator of await referee.load(plan))
      await noting(() => firstFault(referee, generator, programs, materials.examples === true));
    return undefined;
  });
  return faults;
}
