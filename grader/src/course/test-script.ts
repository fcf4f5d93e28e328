import { parse } from 'shell-quote';
import type { Shape } from './project-shape';

type Runner = Shape['runner'];

export interface Command {
  readonly words: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** What `npm test` does. */
export interface TestScript {
  /** The steps before the tests, such as a build. */
  readonly before: readonly Command[];
  /** Its words run up to the runner's name, as in `cross-env A=1 jest`. */
  readonly start: Command;
  readonly args: readonly string[];
}

const PROGRAMS: Readonly<Record<Runner, RegExp>> = {
  jest: /(^|\/)(jest(\.js)?|react-scripts|craco|react-app-rewired)$/,
  vitest: /(^|\/)vitest(\.mjs)?$/,
  mocha: /(^|\/)(_|ts-)?mocha(\.js)?$/,
  node: /^(node|tsx|ts-node)$/,
};
/** These only report on the code, and Playmark has checks of its own for that. */
const ONLY_REPORTS = /^(eslint|prettier|standard|xo|biome|jshint|echo|clear|cls|tsc .*--noEmit)( |$)/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const MOST_NESTING = 8;

/** The commands of a line, less any redirection of their output. */
function commandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  let isRedirected = false;
  for (const token of parse(line, () => '')) {
    const current = commands[commands.length - 1];
    if (typeof token === 'string' || 'pattern' in token) {
      if (!isRedirected) current.push(typeof token === 'string' ? token : token.pattern);
    } else if ('op' in token && ['&&', ';', '||', '&'].includes(token.op)) {
      commands.push([]);
      isRedirected = false;
    } else {
      if (!isRedirected && /^\d$/.test(current.at(-1) ?? '')) current.pop();
      isRedirected = true;
    }
  }
  return commands;
}

/** The commands that a script runs, with those of the scripts that it calls. */
function expand(scripts: Record<string, unknown>, name: string, depth: number): Command[] {
  if (depth > MOST_NESTING || typeof scripts[name] !== 'string') return [];
  const found = expand(scripts, `pre${name}`, depth + 1);
  const exported: Record<string, string> = {};
  for (const words of commandsIn(scripts[name])) {
    const env = { ...exported };
    const isExport = words[0] === 'export' || words[0] === 'set';
    while (words.length > 0) {
      const [, variable, value] = ASSIGNMENT.exec(words[0]) ?? [];
      if (variable) env[variable] = value;
      else if (!/^(cross-env|env|export|set|corepack|npx|-y|--yes|--no-install)$/.test(words[0])) break;
      words.shift();
    }
    if (isExport) Object.assign(exported, env);
    if (!/^(npm|yarn|pnpm)$/.test(words[0])) {
      if (words.length > 0) found.push({ words, env });
      continue;
    }
    const [called, ...extra] = words
      .slice(1)
      .filter((word) => !/^(run|run-script|exec|--|-s|--silent)$/.test(word));
    // Yarn and pnpm take a package's program in place of a script, as `npm exec` does.
    const isProgram = words[1] === 'exec' || (words[0] !== 'npm' && !(called in scripts));
    const isOwnCommand = called === undefined || called === 'install';
    const inner =
      isProgram && !isOwnCommand ? [{ words: [called], env: {} }] : expand(scripts, called, depth + 1);
    for (const command of inner) {
      const more = command === inner.at(-1) ? extra : [];
      found.push({ words: [...command.words, ...more], env: { ...env, ...command.env } });
    }
  }
  return found;
}

/** With no script that names the runner, it is started with no flags. */
export function readTestScript(manifest: string | undefined, runner: Runner): TestScript {
  const { scripts = {} } = JSON.parse(manifest?.replace(/^\uFEFF/, '') ?? '{}');
  const commands = expand(scripts, 'test', 0);
  const nameIn = ({ words }: Command): number => words.findIndex((word) => PROGRAMS[runner].test(word));
  const candidates = commands.filter((command) => nameIn(command) >= 0);
  const main =
    runner === 'node'
      ? (candidates.find(({ words }) => words.includes('--test')) ?? candidates.at(-1))
      : candidates[0];
  if (main === undefined) return { before: [], start: { words: [runner], env: {} }, args: [] };
  const at = nameIn(main);
  const isCounted = /^(nyc|c8)$/.test(main.words[0]);
  return {
    before: commands
      .slice(0, commands.indexOf(main))
      .filter(({ words }) => !ONLY_REPORTS.test(words.join(' '))),
    start: { words: main.words.slice(isCounted ? at : 0, at + 1), env: main.env },
    args: main.words.slice(at + 1),
  };
}

/** The commands after the first with which `npm test` runs tests. Playmark follows only the first. */
export function laterRunsOf(manifest: string): string[] {
  const runsTests = (word: string): boolean =>
    word === '--test' || [PROGRAMS.jest, PROGRAMS.vitest, PROGRAMS.mocha].some((name) => name.test(word));
  return expand(JSON.parse(manifest).scripts ?? {}, 'test', 0)
    .filter(({ words }) => words.some(runsTests) && !ONLY_REPORTS.test(words.join(' ')))
    .slice(1)
    .map(({ words }) => words.join(' '));
}

/** The runner that `npm test` starts. If a script of the project's own hides that, it is the one that is installed. */
export function runnerOf(manifest: string): Runner | undefined {
  const { scripts = {}, dependencies, devDependencies } = JSON.parse(manifest);
  const words = expand(scripts, 'test', 0).flatMap((command) => command.words);
  const runs = (runner: Runner): boolean => words.some((word) => PROGRAMS[runner].test(word));
  const packaged = ['jest', 'vitest', 'mocha'] as const;
  return (
    packaged.find(runs) ??
    (words.includes('--test') ? 'node' : undefined) ??
    packaged.find((runner) => runner in { ...dependencies, ...devDependencies }) ??
    (runs('node') ? 'node' : undefined)
  );
}
