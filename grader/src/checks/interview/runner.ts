import { z } from 'zod';
import { builtText } from '../../basics/built';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import type { SandboxSlot } from '../../runtimes/sandboxes';
import { moduleScript, type Script } from '../../runtimes/subject-process';
import { Program } from '../examples/program';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { withEdit, type SmallEdit } from '../shared/edits/small-edits';
import { parseShallow, readWithinLimits } from '../shared/static/syntax-tree';
import { withProbes } from './probes';
import type { Scenario } from './scenarios';
import { topNames } from './top-names';
import type { Work } from './work';

/** The most statements and turns of loops in a scenario: about as much as somebody who knows the code can reason through. */
const MOST_STEPS = 400;
/** A built-in call can use up a test's CPU time or memory in one step. */
const MOST_STOPPED_PROCESSES = 2;
const [RECORDER, SCENARIOS] = ['playmark-recorder.js', 'playmark-scenarios.js'];

/** Null for a value that is too long or too awkward to say. */
const shown = z.string().max(100).nullable();
const observationShape = z.object({
  ending: z.enum(['returned', 'threw']),
  text: shown,
  steps: z.number(),
  /** The statements that ran, by `placeOf`. */
  places: z.array(z.string()).max(MOST_STEPS),
  lastPlace: z.string().optional(),
  loops: z.array(
    z.object({
      key: z.string(),
      entries: z.number(),
      turns: z.number(),
      before: z.array(shown),
      after: z.array(shown),
    }),
  ),
});
const replyShape = z.object({
  observation: observationShape.optional(),
  unloadable: z.object({ file: z.string(), why: z.string().max(200) }).optional(),
});

/** What a scenario did. There is none if its setting up threw, if it took too many steps, or if it used chance or the clock. */
export type Observation = z.infer<typeof observationShape>;

export interface Change {
  readonly file: string;
  readonly edit: SmallEdit;
}

interface Recorder {
  observe(module: string, index: number, limit: number): Promise<string>;
}

/** Runs scenarios on a student's code, in a process that has never seen a hidden test. */
export class ScenarioRunner {
  /** Why a file did not load, by its path. */
  readonly unloadable = new Map<string, string>();
  private stops = 0;
  private readonly probed: Files;
  private readonly filesByName = new Map<string, string[]>();

  /** It reads a student's text, so call it through `readWithinLimits`. */
  constructor(
    private readonly materials: Materials,
    private readonly handedIn: Files,
    private readonly work: Work,
    private readonly slot: SandboxSlot,
  ) {
    const { project, trees } = work;
    this.probed = Object.fromEntries(
      project.paths.map((path) => {
        const tree = trees.get(path);
        return [path, tree ? withProbes(path, tree) : project.textOf(path)];
      }),
    );
    for (const [file, tree] of trees)
      for (const { name } of topNames(tree))
        this.filesByName.set(name, [...(this.filesByName.get(name) ?? []), file]);
  }

  get hasGivenUp(): boolean {
    return this.stops >= MOST_STOPPED_PROCESSES;
  }

  /** Runs them in turn in one fresh context. */
  async run(scenarios: readonly Scenario[], change?: Change, seed = 1): Promise<(Observation | undefined)[]> {
    if (scenarios.length === 0 || this.hasGivenUp) return [];
    const scripts = [
      { key: 'interview recorder', name: RECORDER, text: builtText('checks/interview/recorder.js') },
      moduleScript(SCENARIOS, `module.exports = [${scenarios.map((one) => this.codeOf(one)).join(',\n')}];`),
      ...this.programWith(change),
    ];
    const program = new Program(this.materials, this.slot, { files: this.handedIn, scripts }, seed);
    const observations = scenarios.map((): Observation | undefined => undefined);
    for (const [index, scenario] of scenarios.entries()) {
      const files = this.usesOf(scenario).map(([file]) => file);
      if (this.hasGivenUp || files.some((file) => this.unloadable.has(file))) continue;
      let reply: z.infer<typeof replyShape> | undefined;
      const ending = await program.step(async (link) => {
        const text = await (link.module(RECORDER) as Recorder).observe(SCENARIOS, index, MOST_STEPS);
        reply = replyShape.parse(JSON.parse(text));
      });
      const { unloadable, observation } = reply ?? {};
      if (unloadable && !change && files.includes(unloadable.file))
        this.unloadable.set(unloadable.file, unloadable.why);
      if (ending === undefined) observations[index] = observation;
      this.stops += program.stops;
      program.stops = 0;
    }
    program.forget();
    return observations;
  }

  /** What a scenario does when nothing has run before it, if that is the same whatever a package draws by chance. */
  async settle(scenario: Scenario, change?: Change): Promise<Observation | undefined> {
    const [first] = await this.run([scenario], change, 2);
    const [second] = first ? await this.run([scenario], change, 3) : [];
    return JSON.stringify(first) === JSON.stringify(second) ? first : undefined;
  }

  private programWith(change: Change | undefined): Script[] {
    const files = { ...this.probed };
    if (change) {
      const { file, edit } = change;
      const text = withEdit(this.work.trees.get(file)?.text ?? '', edit);
      files[file] = readWithinLimits(() => withProbes(file, parseShallow(file, text))).value ?? '';
    }
    return new CompiledProject(files, this.work.project.dialect, this.materials.rescue).programScripts();
  }

  /** A name means what it does in the target's file, or else in the only file that declares it. */
  private usesOf({ target, setUp, last }: Scenario): [file: string, name: string][] {
    const code = [...setUp, last].join(';').replace(/'(\\.|[^'\\])*'/g, '');
    const variables = setUp.map((line) => /^const (\S+)/.exec(line)?.[1]);
    const words = new Set(code.match(/(?<![.\p{L}\d_$])[\p{L}_$][\p{L}\d_$]*(?![:\p{L}\d_$])/gu));
    return [...words].flatMap((name): [string, string][] => {
      const files = variables.includes(name) ? [] : (this.filesByName.get(name) ?? []);
      return files.includes(target.file)
        ? [[target.file, name]]
        : files.length === 1
          ? [[files[0], name]]
          : [];
    });
  }

  private codeOf(scenario: Scenario): string {
    const uses = this.usesOf(scenario);
    const body = `'use strict'; ${scenario.setUp.join('; ')}; return async () => [${scenario.last}];`;
    return `{ uses: ${JSON.stringify(uses)}, scenario: async (${uses.map(([, name]) => name).join(', ')}) => { ${body} } }`;
  }
}
