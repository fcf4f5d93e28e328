import { findModule, isRelative } from '../resolve';
import type { Factory } from '../subject/bridge';
import { ModuleLoader, type ModuleSettings } from '../subject/modules';
import { ProgramProcess } from './program-process';

export interface ProgramOptions {
  readonly args?: readonly string[];
  readonly input?: string;
}

export interface ProgramResult {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number;
}

/** The context that holds the code. */
export interface ProgramHost extends Pick<ModuleSettings, 'environment' | 'paths' | 'factoryOf'> {
  /** Its packages, Node's modules and files in memory are the program's too. */
  readonly loader: ModuleLoader;
}

/** Tests name the file by a path that ends in its path from the project's top. */
function fileAmong(file: string, paths: readonly string[]): string {
  const parts = file.split(/[\\/]/);
  const found = parts.map((_, start) => findModule(parts.slice(start).join('/'), paths)).find(Boolean);
  if (found === undefined) throw new Error(`There is no ${parts.at(-1)} to run.`);
  return found;
}

/** Gives the function that puts the globals back, and removes any that have been made since. */
function withGlobals(globals: Record<string, unknown>): () => void {
  const known = new Set(Object.keys(globalThis));
  const before = Object.fromEntries(
    Object.keys(globals).map((name) => [name, Reflect.get(globalThis, name)]),
  );
  Object.assign(globalThis, globals);
  return () => {
    for (const name of Object.keys(globalThis))
      if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(globalThis, before);
  };
}

function start(host: ProgramHost, path: string, program: ProgramProcess): void {
  let main: unknown;
  const factoryOf = (file: string): Factory | string => {
    const factory = host.factoryOf(file);
    if (typeof factory === 'string') return factory;
    return (exports, require, module, ...rest) =>
      factory.call(
        exports,
        exports,
        Object.assign(require as object, { main: (main ??= module) }),
        module,
        ...rest,
      );
  };
  const mockFor: ModuleSettings['mockFor'] = ({ specifier }) => {
    if (isRelative(specifier)) return undefined;
    const name = specifier.replace(/^node:/, '');
    if (name === 'fs' && !program.modules.has(name))
      program.modules.set(name, program.fileSystem(host.loader.outside(name) as never));
    return { exports: program.modules.get(name) ?? host.loader.outside(specifier) };
  };
  new ModuleLoader({ environment: host.environment, paths: host.paths, factoryOf, mockFor, main: path }).load(
    path,
  );
}

async function run(
  host: ProgramHost,
  file: string,
  { args = [], input = '' }: ProgramOptions,
): Promise<ProgramResult> {
  const { environment } = host;
  const { bridge, clock } = environment;
  const path = fileAmong(file, host.paths);
  const program = new ProgramProcess(
    environment,
    ['node', `${environment.project.folder}/${path}`, ...args.map(String)],
    input,
  );
  const restore = withGlobals(program.globals);
  // The test may end first, and this function then never does.
  environment.beforeNextTest.add(restore);
  try {
    bridge.takeRejections(() => undefined);
    program.attempt(() => start(host, path, program));
    while (program.status === undefined) {
      await new Promise<void>((resolve) => clock.schedule(0, resolve));
      const rejections: unknown[] = [];
      bridge.takeRejections((reason) => void rejections.push(reason));
      for (const reason of rejections) program.onUncaught(reason, 'unhandledRejection');
      if (rejections.length > 0 || program.status !== undefined) continue;
      const wait = program.clock.nextDue - program.clock.now;
      if (wait < Infinity) clock.skipTo(clock.now + wait);
      program.attempt(() =>
        wait < Infinity ? program.clock.runNext() : program.keyboard.type() || program.exit(),
      );
    }
    return { ...program.printed, status: program.status };
  } finally {
    environment.beforeNextTest.delete(restore);
    restore();
  }
}

/** What `playmark/program` exports, in the context that holds the code. Programs run one after another. */
export function programModule(host: ProgramHost): object {
  let last: Promise<unknown> = Promise.resolve();
  const forget = (): void => void (last = Promise.resolve());
  function runProgram(file: string, options: ProgramOptions = {}): Promise<ProgramResult> {
    host.environment.beforeNextTest.add(forget);
    const result = last.then(() => run(host, file, options));
    last = result.catch(() => undefined);
    return result;
  }
  return { __esModule: true, runProgram };
}
