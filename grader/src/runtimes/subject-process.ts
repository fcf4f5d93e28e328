import { createHash } from 'node:crypto';
import { builtText } from '../basics/built';
import { Recent } from '../basics/recent';
import { Confined, Ended } from '../sandbox/confined';
import { launchFor } from '../sandbox/launch';
import type { Layers } from '../sandbox/layers';
import type { Fault } from '../boundary/fault';
import { withWorkCounters } from './clock/work-counters';
import { withHoistedMocks } from './mocks/hoisting';
import { nodeNames } from './node-names';
import { loadRuntime, type RuntimeName } from './runtime-loading';
import type { Turn } from './subject/replay';
import { asyncPrefix } from './top-level-await';
import {
  FILES_SCRIPT,
  MODULE_SCOPE,
  ORDER_MARK,
  type ContextSettings,
  type Order,
  type ProjectSettings,
} from './subject/bridge';

/** Starting a process and compiling into it is never the student's time, but it is not endless either. */
const START_UP_BUDGET_MS = 20_000;

// The time allowed for the boundary's own work. It is well above the usual cost, so a slow machine fails nobody.
const MS_A_MESSAGE = 0.25;
const MS_A_CHARACTER = 0.001;
const MS_A_COMPARISON = 0.00002;

export interface Script {
  readonly key: string;
  readonly name: string;
  readonly text: string;
}

function script(name: string, text: string): Script {
  return {
    key: createHash('sha256').update(`${name}\0${text}`).digest('base64url').slice(0, 22),
    name,
    text,
  };
}

/** Compiled CommonJS as a script. The wrapper has the first line to itself, so line numbers hold. */
export function moduleScript(modulePath: string, code: string, scope = MODULE_SCOPE): Script {
  return script(
    modulePath,
    `(${asyncPrefix(code)}function (${scope.join(', ')}) {\n${code}\n}) // ${encodeURIComponent(modulePath)}`,
  );
}

const NAMES_FILES = /\(\s*["'`](node:)?(fs|stream)(\/promises)?["'`]/;

/** Whether code can queue work to run after a call has returned. Only a word in it can make that happen. */
export function defers(modules: readonly Script[]): boolean {
  return modules.some(
    ({ text }) =>
      /async|then|promis|queueMicrotask|nextTick|"(node:)?events"/i.test(text) || NAMES_FILES.test(text),
  );
}

let filesScript: Script | undefined;
const hoisted = new Recent<Script>(100);

function hoisting(module: Script): Script {
  return hoisted.get(module.key, () => {
    const text = withHoistedMocks(module.text);
    return text === module.text ? module : script(module.name, text);
  });
}

export interface SandboxProject extends Omit<ProjectSettings, 'files'> {
  /** Is asked only if the code imports `fs`. */
  files(): ProjectSettings['files'];
}

const NO_PROJECT: SandboxProject = { folder: '/project', cwd: '/project', oldJest: false, files: () => ({}) };

export interface Opening {
  readonly project?: SandboxProject;
  readonly runtime: RuntimeName;
  readonly modules: readonly Script[];
  readonly settings?: ContextSettings;
  readonly coverage?: boolean;
}

/** A confined process that runs compiled modules, in a fresh context each time that it is opened. */
export class SubjectProcess extends Confined {
  /** All the time that has been allowed for carrying values. It is counted from the messages, and not measured. */
  carryingMs = 0;
  private readonly sent = new Set<string>();

  private readonly runtimes = new Set<RuntimeName>();
  /** What V8's flags depend on. */
  private readonly kind: string;

  constructor(layers: Layers, memoryMb: number) {
    super(launchFor(layers, builtText('outer.js'), memoryMb));
    this.kind = `${layers.permissionModel} ${memoryMb}`;
  }

  /**
   * Sends a message and waits for the next, at no cost to the time limit.
   *
   * @param comparisons What keeping objects in step has taken since the last message, where that is known.
   */
  exchange(text: string, comparisons = 0): string {
    this.allow(MS_A_MESSAGE + text.length * MS_A_CHARACTER + comparisons * MS_A_COMPARISON);
    this.send(`${this.round} ${Math.ceil(this.budgetMs)} ${text}`);
    const reply = this.receive();
    this.allow(reply.length * MS_A_CHARACTER);
    return reply;
  }

  /** Sends recorded messages until one is answered otherwise, or all are. Gives that turn's index and its answer. */
  replay(turns: readonly Turn[]): { index: number; answer: string } {
    const reply = this.order({ kind: 'replay', turns });
    const space = reply.indexOf(' ');
    return { index: parseInt(reply), answer: reply.slice(space + 1) };
  }

  private allow(ms: number): void {
    this.carryingMs += ms;
    this.extendClock(ms);
  }

  /** @throws Ended if the process had run untrusted code before, and an ordinary error if it had not. */
  open({ runtime, modules: given, settings = {}, project = NO_PROJECT, coverage = false }: Opening): void {
    const modules = [...withWorkCounters(runtime === 'tester' ? given.map(hoisting) : given)];
    const usesFiles = given.some(({ text }) => NAMES_FILES.test(text));
    if (usesFiles) modules.push((filesScript ??= moduleScript(FILES_SCRIPT, builtText('files.js'))));
    const files = usesFiles ? project.files() : undefined;
    const fresh = this.runtimes.size === 0;
    const scripts = Object.fromEntries(
      modules.filter(({ key }) => !this.sent.has(key)).map((one) => [one.key, one]),
    );
    modules.forEach(({ key }) => this.sent.add(key));
    const keys = Object.fromEntries(modules.map(({ name, key }) => [name, key]));
    this.startClock(START_UP_BUDGET_MS);
    try {
      if (!this.runtimes.has(runtime)) loadRuntime(this, runtime, this.kind, fresh);
      this.runtimes.add(runtime);
      const reply = this.order({
        kind: 'open',
        scripts,
        runtime,
        modules: keys,
        settings: { ...settings, nodeNames: nodeNames(), project: { ...project, files } },
        coverage,
      });
      if (reply !== 'true') throw new Ended('crashed');
    } catch (error) {
      this.close();
      throw fresh ? new Error(`A sandbox did not start. ${(error as Error).message}`) : error;
    }
  }

  order(order: Order): string {
    this.send(ORDER_MARK + JSON.stringify(order));
    return this.receive();
  }
}

export function faultOfEnding(error: unknown): Fault | undefined {
  return error instanceof Ended ? { cause: error.ending, message: error.message } : undefined;
}
