// What real Node has, so that whatever the sandbox leaves out can be called by its name.
import { builtinModules, createRequire } from 'node:module';
import type { NodeNames } from './subject/bridge';

/** What this process has only because it is a worker. */
const OF_A_WORKER = ['send', 'channel', 'connected', 'disconnect', 'mainModule'];
/** Parts of the language and of the lent modules that cannot work in a sandbox. */
const ALSO_LACKED = [
  ...['eval', 'Atomics.waitAsync', 'buffer.Blob', 'buffer.File', 'events.on'],
  ...['util.aborted', 'util.callbackify', 'util.log', 'require.resolve'],
];

function membersOf(object: object | null): string[] {
  if (object === null || object === Object.prototype || object === Function.prototype) return [];
  const own = Object.getOwnPropertyNames(object).filter((name) => !/^(_|constructor$)/.test(name));
  return [...new Set([...own, ...membersOf(Object.getPrototypeOf(object))])];
}

function readNames(): NodeNames {
  const load = createRequire(__filename);
  const { ReadStream, WriteStream } = load('tty');
  const modules = [
    'console',
    'crypto',
    'os',
    'perf_hooks',
    'readline',
    'readline/promises',
    'timers',
    'zlib',
  ];
  const lists = {
    ...Object.fromEntries(modules.map((name) => [name, membersOf(load(name))])),
    'node:': builtinModules,
    '': membersOf(globalThis),
    performance: membersOf(performance),
    process: membersOf(process).filter((name) => !OF_A_WORKER.includes(name)),
    'process.stdin': membersOf(ReadStream.prototype),
    'process.stdout': membersOf(WriteStream.prototype),
    'process.stderr': membersOf(WriteStream.prototype),
    'readline.Interface': membersOf(load('readline').Interface.prototype),
  };
  return Object.fromEntries(Object.entries(lists).map(([owner, list]) => [owner, list.join(' ')]));
}

let names: NodeNames | undefined;

export function nodeNames(): NodeNames {
  return (names ??= readNames());
}

/** Whether Node has something of this name. Such a name cannot spell out a hidden test's input. */
export function isNodeName(name: string): boolean {
  const dot = name.lastIndexOf('.');
  const owner = name.slice(0, Math.max(dot, 0));
  const members = Object.hasOwn(nodeNames(), owner) ? nodeNames()[owner].split(' ') : [];
  const isMember = members.includes(name.slice(dot + 1));
  return isMember || ALSO_LACKED.includes(name) || builtinModules.includes(name.replace(/^node:/, ''));
}
