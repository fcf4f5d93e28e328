import { serialize } from 'node:v8';
import type * as FastCheck from 'fast-check';
import type { Files } from '../../basics/files';
import { clone } from '../../boundary/clone';
import type { Link } from '../../boundary/link';
import type { Materials } from '../../course/assignment';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { Plan } from '../job';
import { sourceProject } from '../tests/check-tests';
import { GeneratorFault, readGenerator, type Generator } from './generator';
import { generatorFiles } from './generator-files';
import { GeneratorModules } from './generator-modules';
import { problemWith } from './judge';
import { Program, type Outcome } from './program';

const SEED = 1;

/** The arguments of one call, and what fast-check needs to shrink them. */
export interface Input {
  readonly args: readonly unknown[];
  readonly drawn: FastCheck.Value<unknown>;
}

/** Inputs with the same key are equal. */
export function keyOf({ args }: Input): string {
  return serialize(args).toString('latin1');
}

function inputOf({ inTurn }: Generator, drawn: FastCheck.Value<unknown>): Input {
  let args;
  try {
    args = clone(drawn.value);
  } catch {
    throw new Error('Arguments must be plain data. For a function that gives values in turn, use inTurn.');
  }
  if (!Array.isArray(args))
    throw new Error('args must give a list of arguments. Use fc.tuple, even for one.');
  if (inTurn.some((position) => !Array.isArray(args[position]) || args[position].length === 0))
    throw new Error('An argument that inTurn names must be a list of at least one value.');
  return { args, drawn };
}

/**
 * The author's side: generators, judges, the reference and the alternatives. Generators run in this process, as suites
 * do, and their imports of the solution are served by the reference's sandbox.
 */
export class Referee {
  readonly reference: Program;
  /** By what a message calls them. None starts a process until it is called. */
  readonly alternatives: ReadonlyMap<string, Program>;
  private readonly modules: GeneratorModules;

  constructor(
    private readonly materials: Materials,
    private readonly sandboxes: SandboxPool,
  ) {
    const { solution, alternatives } = materials;
    this.modules = new GeneratorModules(materials);
    this.reference = this.program(solution);
    this.alternatives = new Map(
      alternatives.map(({ name, files }) => [
        `the alternative ${name}`,
        this.program({ ...solution, ...files }),
      ]),
    );
  }

  program(files: Files, seed?: number): Program {
    const { memoryMb } = this.materials.limits;
    const scripts = sourceProject(this.materials, files).programScripts();
    return new Program(this.materials, new SandboxSlot(this.sandboxes, memoryMb), { files, scripts }, seed);
  }

  /** The generators, in the order of their files' names and then as they are written. */
  async load(plan: Plan): Promise<Generator[]> {
    const generators: Generator[] = [];
    for (const file of generatorFiles(this.materials)) {
      const exported = await this.run(file, (link) => this.modules.load(file, link));
      const text = this.materials.support[file];
      const start = (name: string): number =>
        text.search(new RegExp(`\\b(const |exports\\.)${name.replaceAll('$', '\\$')}\\b`));
      const names = Object.keys(exported).sort((a, b) => start(a) - start(b));
      generators.push(...names.map((name) => readGenerator(file, name, exported[name], plan)));
    }
    if (generators.length === 0)
      throw new GeneratorFault(`${generatorFiles(this.materials)[0]}: this exports no generator.`);
    return generators;
  }

  /** The same inputs for every student, in every run. */
  draw(generator: Generator): Promise<Input[]> {
    const { Arbitrary, Value, Stream, sample } = this.modules.fastCheck;
    // `sample` gives bare values, so each is wrapped with its context for shrinking.
    class Inputs extends Arbitrary<Input> {
      generate(random: FastCheck.Random, bias: number | undefined): FastCheck.Value<Input> {
        return new Value(inputOf(generator, generator.args.generate(random, bias)), undefined);
      }
      canShrinkWithoutContext(_value: unknown): _value is Input {
        return false;
      }
      shrink(): FastCheck.Stream<FastCheck.Value<Input>> {
        return Stream.nil();
      }
    }
    return this.run(generator.place, () => sample(new Inputs(), { seed: SEED, numRuns: generator.tries }));
  }

  /** Gives a function that gives the smaller inputs in turn, boldest first, and then nothing. */
  smallerThan(generator: Generator, { drawn }: Input): () => Promise<Input | undefined> {
    let smaller: Iterator<FastCheck.Value<unknown>> | undefined;
    return () =>
      this.run(generator.place, () => {
        const next = (smaller ??= generator.args.shrink(drawn.value_, drawn.context)).next();
        return next.done ? undefined : inputOf(generator, next.value);
      });
  }

  problemWith(
    generator: Generator,
    args: readonly unknown[],
    expected: Outcome,
    actual: Outcome,
  ): Promise<string | undefined> {
    return this.run(generator.place, () => problemWith(generator, args, expected, actual));
  }

  /** Runs the author's code, which may call the reference. */
  async run<Result>(place: string, work: (link: Link) => Result): Promise<Result> {
    let result: Result | undefined;
    const ending = await this.reference.step((link) => void (result = work(link)));
    if (ending) throw new GeneratorFault(`${place}: ${ending.fault.message.replace(/^Error: /, '')}`);
    return result as Result;
  }
}
