import { lineReader, type LineReaderParts } from '../files/line-reader';
import { LENT_MODULES } from './bridge';
import type { Environment } from './environment';
import { withOwnPromises } from './lent-promises';

/** Node's modules that the sandbox imitates. */
export const IMITATED_MODULES = [
  'console',
  'crypto',
  'os',
  'perf_hooks',
  'process',
  'timers',
  'timers/promises',
];
export const INPUT_MODULES = ['readline', 'readline/promises'];

/** These read the real clock, or wait on an event loop that never turns. */
const UNUSABLE: Readonly<Record<string, string[]>> = {
  buffer: ['Blob', 'File'],
  events: ['on'],
  util: ['aborted', 'callbackify', 'log'],
  // pngjs makes a deflating stream for every picture, even if it never uses it.
  zlib: [
    'gzip',
    'gunzip',
    'deflate',
    'inflate',
    'deflateRaw',
    'inflateRaw',
    'unzip',
    'brotliCompress',
    'brotliDecompress',
  ]
    .flatMap((name) => [name, `create${name[0].toUpperCase()}${name.slice(1)}`])
    .filter((name) => name !== 'createDeflate'),
};

/** Lines can be read from a stream, and never come from the keyboard. */
function createInterface(environment: Environment, options: unknown): object {
  const { bridge, lacks } = environment;
  const input = Object(options).input ?? options;
  if (input === process.stdin || typeof input?.on !== 'function')
    return environment.silentInput('readline.Interface');
  const parts = {
    Emitter: bridge.lend('events'),
    Decoder: Object(bridge.lend('string_decoder')).StringDecoder,
  };
  return lacks.complete('readline.Interface', lineReader(input, parts as LineReaderParts));
}

/** A test may replace a member, and the next context is lent the same module. */
function ownCopy(lent: object): object {
  return typeof lent === 'function'
    ? lent
    : Object.defineProperties({}, Object.getOwnPropertyDescriptors(lent));
}

function imitation(name: string, environment: Environment): object {
  const { readers, lacks } = environment;
  if (INPUT_MODULES.includes(name)) {
    const readline = {
      createInterface: (options: unknown) => createInterface(environment, options),
      emitKeypressEvents: () => undefined,
    };
    return { ...readline, promises: lacks.complete('readline/promises', readline) };
  }
  if (name === 'timers') return { ...readers.timers.globals, promises: readers.timers.promises };
  if (name === 'timers/promises') return readers.timers.promises;
  if (name === 'perf_hooks') return { performance: readers.performance };
  return name === 'os'
    ? { EOL: '\n', tmpdir: () => '/tmp', platform: () => 'linux' }
    : Reflect.get(globalThis, name);
}

/** What an import gets that is not one of the project's files. */
export function nodeModule(specifier: string, environment: Environment): unknown {
  const { bridge, lacks } = environment;
  const name = specifier.replace(/^node:/, '');
  if (LENT_MODULES.includes(name)) {
    const lent = ownCopy(bridge.lend(name) as object);
    lacks.withdraw(name, lent, UNUSABLE[name] ?? []);
    return withOwnPromises(name, lent);
  }
  return [...IMITATED_MODULES, ...INPUT_MODULES].includes(name)
    ? lacks.complete(name, imitation(name, environment))
    : lacks.standIn(specifier);
}
