// The whole program of a confined process. It keeps Node to itself, and runs untrusted code in bare contexts.
import vm from 'node:vm';
import { descriptorSource, frameReader, toFrame, writeAll } from '../../sandbox/frames';
import {
  FILES_SCRIPT,
  LENT_GLOBALS,
  LENT_MODULES,
  MESSAGE_HEADER,
  ORDER_MARK,
  PACKAGES_MODULE,
  type Bridge,
  type Factory,
  type Order,
  type Runtime,
} from './bridge';
import { Counters } from './counters';
import { Replay } from './replay';
import { compileWhole, runtimeFrom } from './runtime-code';
import { TimeLimit } from './time-limit';

const CHANNEL = 3;
const { exit } = process;
const loadBuiltIn = require;
const collectNow = globalThis.gc as () => void;
const lendable = new Map(
  LENT_GLOBALS.map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]),
);

// The same as the suites', whatever this machine's is.
process.env.TZ = 'UTC';

// Nothing leads from a context to `process`. Should something ever do so, it finds these gone.
for (const name of [
  'kill',
  '_kill',
  '_debugProcess',
  'binding',
  '_linkedBinding',
  'dlopen',
  'getBuiltinModule',
]) {
  Reflect.deleteProperty(process, name);
}
for (const name of ['require', 'module', 'fetch', 'WebSocket']) Reflect.deleteProperty(globalThis, name);

const nextFrame = frameReader(descriptorSource(CHANNEL), 2 ** 30);
const send = (text: string): void => writeAll(CHANNEL, toFrame(text));

function receive(): string {
  const frame = nextFrame();
  return typeof frame === 'string' ? frame : exit(0);
}

const limit = new TimeLimit();
const TOO_LATE = JSON.stringify({ op: 'stop', values: ['time', 'The time limit was passed.'] });

const replay = new Replay();

function withoutHeader(frame: string): string {
  const [header, round, budgetMs] = MESSAGE_HEADER.exec(frame) ?? exit(1);
  limit.set(Number(round), Number(budgetMs));
  return frame.slice(header.length);
}

function sendInTime(text: string): void {
  const heard = replay.heard(limit.isPassed ? TOO_LATE : text);
  if (heard !== undefined) send(heard);
}

function newContext(): vm.Context {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    microtaskMode: 'afterEvaluate',
    codeGeneration: { strings: false, wasm: false },
  });
  return Object.assign(context, { gc: undefined });
}

/** Running any script in a context also runs its promise callbacks, and lets go of what weak references held. */
const nothing = new vm.Script('');
let emptyContext: vm.Context | undefined;

function collectGarbage(): void {
  nothing.runInContext((emptyContext ??= newContext()));
  collectNow();
}

const counters = new Counters();
const runtimes = new Map<string, vm.Script>();
const scripts = new Map<string, vm.Script | string>();
let answer = (_message: string): string => exit(1);
let hasLent = false;

/** An event's time is the only real clock among the things that are lent. */
function hideEventTimes(): void {
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });
  Reflect.deleteProperty(Event.prototype, Symbol.for('nodejs.util.inspect.custom'));
}

function lend(name: string): unknown {
  if (!hasLent) hideEventTimes();
  hasLent = true;
  if (LENT_MODULES.includes(name)) return loadBuiltIn(`node:${name}`);
  if (name === 'Console') return loadBuiltIn('node:console').Console;
  const descriptor = lendable.get(name);
  return descriptor?.get ? descriptor.get.call(globalThis) : descriptor?.value;
}

/** Node looks for these between turns of its event loop, which never turns here. */
function takeRejections(report: (reason: unknown) => void): void {
  const listener = (reason: unknown): void => report(reason);
  process.on('unhandledRejection', listener);
  try {
    Reflect.get(process, '_tickCallback')();
  } finally {
    process.off('unhandledRejection', listener);
  }
}

function open(order: Extract<Order, { kind: 'open' }>): void {
  const compile = (key: string): void => {
    const { name, text } = order.scripts[key];
    if (name !== FILES_SCRIPT && key !== order.modules[PACKAGES_MODULE]) counters.watch(order.scripts[key]);
    try {
      scripts.set(key, new vm.Script(text, { filename: name, lineOffset: -1 }));
    } catch (error) {
      scripts.set(key, (error as Error).message);
    }
  };
  counters.turn(order.coverage);
  Object.keys(order.scripts).forEach(compile);

  // The `path` that is lent asks this.
  process.cwd = (): string => order.settings.project.cwd;
  const context = newContext();
  const factories = new Map<string, Factory | string>();
  for (const [path, key] of Object.entries(order.modules)) {
    const script = scripts.get(key) as vm.Script | string;
    factories.set(path, typeof script === 'string' ? script : script.runInContext(context));
  }
  const bridge: Bridge = {
    exchange: (text) => (sendInTime(`${text}`), replay.nextMessage ?? withoutHeader(receive())),
    drain: () => void nothing.runInContext(context),
    collectGarbage,
    takeOvertime: () => limit.takeOvertime(),
    takeRejections,
    lend,
  };
  const runtime: Runtime = (runtimes.get(order.runtime) as vm.Script).runInContext(context);
  const paths = JSON.stringify([...factories.keys()]);
  answer = runtime(bridge, JSON.stringify(order.settings), (path) => factories.get(path) ?? '', paths);
}

function obey(order: Order): void {
  switch (order.kind) {
    case 'runtime': {
      const script = runtimeFrom(receive(), receive());
      runtimes.set(order.name, script);
      return send(String(script.cachedDataRejected === false));
    }
    case 'compile':
      return send(compileWhole(receive()));
    case 'open':
      open(order);
      return send('true');
    case 'replay':
      limit.lift();
      return replay.begin(order.turns);
    case 'lent':
      return send(String(hasLent));
    case 'coverage':
      return send(JSON.stringify(counters.take()));
  }
}

for (;;) {
  const replayed = replay.nextMessage;
  const frame = replayed ?? receive();
  if (replayed === undefined && frame.startsWith(ORDER_MARK)) obey(JSON.parse(frame.slice(1)));
  else sendInTime(`${answer(replayed ?? withoutHeader(frame))}`);
}
