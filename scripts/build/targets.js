// What is built. A target becomes `<name>.js`, which the code finds with `builtPath` or `builtText`.
const path = require('node:path');

/** Runs on Node, and loads its packages from node_modules when it first needs them. */
const program = {
  platform: 'node',
  format: 'cjs',
  packages: 'external',
  // Naming a package's file puts it in the bundle.
  alias: {
    // Dolos is only an ES module, which Node 22 cannot require before 22.12.
    '@dodona/dolos-core': require.resolve('@dodona/dolos-core'),
    // Nearly every command loads these, and each is scores of small files.
    zod: require.resolve('zod'),
    yaml: require.resolve('yaml'),
    typescript: './grader/src/basics/typescript.ts',
  },
  supported: { 'dynamic-import': false },
  keepNames: true,
  sourcemap: 'linked',
  sourcesContent: false,
};

/** Holds all of its packages but the compiler, which it shares with the program that loads it. */
const linter = {
  platform: 'node',
  format: 'cjs',
  minifyWhitespace: true,
  // ESLint asks for jiti only to read a configuration file.
  external: ['typescript', 'jiti'],
  alias: {
    'eslint-flat-config-array': path.join(require.resolve('eslint'), '../config/flat-config-array.js'),
  },
};

/** One piece of text, for a thread or a sandbox that may read no files. */
const script = { platform: 'node', format: 'iife', minifyWhitespace: true };

const shim = (name) => `./grader/src/runtimes/tester/shims/${name}.ts`;

/** Runs in a sandbox's bare context, which has nothing of Node. It exports `start`. */
const runtime = {
  ...script,
  platform: 'neutral',
  globalName: 'runtime',
  mainFields: ['main'],
  conditions: ['require'],
  define: { 'process.env.NODE_ENV': '"production"' },
  alias: {
    chalk: shim('chalk'),
    'ansi-styles': shim('chalk'),
    'node:util': shim('node'),
    util: shim('node'),
    path: shim('node'),
    timers: shim('node'),
    'timers/promises': shim('node'),
    perf_hooks: shim('node'),
    'jest-util': shim('jest-util'),
    'jest-message-util': shim('jest-message-util'),
  },
};

/** A module for a sandbox, which imports only what Node lends there. */
const filesModule = {
  ...script,
  platform: 'neutral',
  format: 'cjs',
  mainFields: ['main'],
  external: ['buffer', 'events', 'path', 'string_decoder', 'url'].flatMap((name) => [name, `node:${name}`]),
  inject: ['./grader/src/runtimes/files/shims/microtask.ts'],
  alias: {
    'node:stream': 'readable-stream/lib/ours/browser.js',
    process: './grader/src/runtimes/files/shims/process.ts',
  },
};

/**
 * `entry` is under grader/src, and `options` are esbuild's. A handout carries the targets with `handout`.
 * `alsoLoads` are packages that the target finds by name as it runs, which esbuild cannot see.
 * `without` matches lazy imports that the target never makes, so that their code and packages are left out.
 */
module.exports = {
  cli: { entry: 'cli/main.ts', options: program },
  library: { entry: 'app/index.ts', options: program },
  gradescope: { entry: 'cli/gradescope/main.ts', options: program },
  student: {
    entry: 'student/handout-main.ts',
    options: program,
    handout: true,
    without: /\/queue\/|^\.\/(zip|tar)$/,
  },
  worker: {
    entry: 'runner/worker.ts',
    // Keeping names costs a call each time that a function is made, and the boundary makes many.
    options: { ...program, keepNames: false },
    handout: true,
    alsoLoads: ['typescript', 'c8', '@jest/globals', '@types/jest', '@types/node'],
  },
  linter: { entry: 'checks/lint/linter-bundle.ts', options: linter, handout: true },
  'jest-resolver': { entry: 'authoring/handout/jest-resolver.ts', options: program, handout: true },
  shell: { entry: '../../starter/shared/index.ts', options: { ...program, sourcemap: false } },
  'desk-page': {
    entry: 'desk/browser/main.ts',
    options: { ...script, platform: 'browser', target: 'es2022' },
  },
  watchdog: { entry: 'sandbox/watchdog.ts', options: script, handout: true },
  'project-supervisor': { entry: 'runtimes/project/supervisor.ts', options: script, handout: true },
  'project-hooks': {
    entry: 'runtimes/project/hooks.ts',
    options: { ...script, format: 'cjs' },
    handout: true,
  },
  outer: { entry: 'runtimes/subject/outer.ts', options: script, handout: true },
  subject: { entry: 'runtimes/subject/serve.ts', options: runtime, handout: true },
  files: { entry: 'runtimes/files/main.ts', options: filesModule, handout: true },
  tester: { entry: 'runtimes/tester/main.ts', options: runtime, handout: true },
};
