import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { builtText } from '../../../basics/built';
import { readTestScript, type Command } from '../../../course/test-script';
import type { Order, Setup } from '../../../runtimes/project/protocol';
import { groupUsage, type GroupUsage } from '../../../sandbox/group-usage';
import { INFO_DESCRIPTOR } from '../../../sandbox/launch';
import { INSIDE, projectLaunch } from '../../../sandbox/project-launch';
import { RUNNER_MEMORY_MB, type OwnProject, type RunSettings } from './own-project';
import { HOOKS_FOLDER, runnerWays } from './runner-command';

/** Free space, beyond the project's own files. */
const SCRATCH_MB = 256;
const WINDOWS = process.platform === 'win32';

/** A project's runner, at work on one suite. */
export interface StartedRunner {
  readonly child: ChildProcess;
  readonly eventsFile: string;
  /** Where the project is, as its own messages name it. */
  readonly projectFolder: string;
  usage(): GroupUsage | undefined;
  /** Ends every process, waits for that, and removes the files. */
  close(): Promise<void>;
}

function environment(scratch: string, project: string, contained: boolean): Record<string, string> {
  const programs = [
    path.join(project, 'node_modules', '.bin'),
    path.dirname(realpathSync(process.execPath)),
    ...(contained ? ['/usr/bin', '/bin'] : [process.env.PATH]),
  ];
  const [home, temporary] = [path.join(scratch, 'home'), path.join(scratch, 'tmp')];
  return {
    PATH: programs.join(path.delimiter),
    HOME: home,
    TMPDIR: temporary,
    TEMP: temporary,
    TZ: 'UTC',
    LANG: 'en_US.UTF-8',
    // Runners then neither watch for changes nor write snapshots.
    CI: 'true',
    npm_lifecycle_event: 'test',
    PLAYMARK_ORDER: path.join(project, HOOKS_FOLDER, 'order.json'),
  };
}

/** The first number of an installed package's version, or else NaN. */
function versionOf(name: string, packages = ''): number {
  const manifest = path.join(packages, 'node_modules', name, 'package.json');
  return existsSync(manifest) ? parseInt(JSON.parse(readFileSync(manifest, 'utf8')).version) : NaN;
}

function setupFor(
  { files, runner, packages }: OwnProject,
  suite: string,
  leaveOut: readonly string[],
  { contained, memoryMb }: RunSettings,
  folder: string,
): Setup {
  const scratch = contained ? INSIDE.scratch : folder;
  const project = path.join(scratch, 'project');
  const events = contained ? INSIDE.events : path.join(folder, 'events');
  const order: Order = { suite: path.join(project, suite), events, leaveOut };
  const way = runnerWays[runner];
  const hooks = {
    ...way.stubs,
    'hooks.cjs': builtText('project-hooks.js'),
    'order.json': JSON.stringify(order),
  };
  const manifest = files['package.json'] && Buffer.from(files['package.json'], 'base64').toString();
  const { before, start, args } = readTestScript(manifest, runner);
  const hook = (name: string): string => path.join(project, HOOKS_FOLDER, name);
  const main = {
    words: [...start.words, ...way.args(args, hook, order.suite, versionOf(runner, packages))],
    env: start.env,
  };
  const heap = `--max-old-space-size=${memoryMb + RUNNER_MEMORY_MB / 2}`;
  const complete = ({ words, env }: Command): Command => ({
    words,
    env: {
      ...environment(scratch, project, contained),
      ...env,
      NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${heap}`,
    },
  });
  const hookFiles = Object.entries(hooks).map(([name, text]) => [
    `${HOOKS_FOLDER}/${name}`,
    Buffer.from(text).toString('base64'),
  ]);
  return {
    project,
    folders: ['home', 'tmp'].map((name) => path.join(scratch, name)),
    files: { ...files, ...Object.fromEntries(hookFiles) },
    packages: packages && path.join(contained ? INSIDE.packages : packages, 'node_modules'),
    events,
    commands: [...before, main].map(complete),
  };
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** @param leaveOut The `placeKey` of each test or block to skip. */
export function startRunner(
  project: OwnProject,
  suite: string,
  leaveOut: readonly string[],
  settings: RunSettings,
): StartedRunner {
  const { contained, hidden = [] } = settings;
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'playmark-together-')));
  const eventsFile = path.join(folder, 'events');
  writeFileSync(eventsFile, '');
  const setup = setupFor(project, suite, leaveOut, settings, folder);
  const line = `${JSON.stringify(setup)}\n`;
  // Each file takes whole pages.
  const scratchMb = SCRATCH_MB + Math.ceil((line.length + Object.keys(setup.files).length * 4096) / 2 ** 20);
  const memoryMb = settings.memoryMb + RUNNER_MEMORY_MB;
  const [program, ...args] = [
    ...(contained ? projectLaunch({ folder, packages: project.packages, hidden, scratchMb, memoryMb }) : []),
    ...[realpathSync(process.execPath), '--eval', builtText('project-supervisor.js')],
  ];
  const child = spawn(program, args, {
    env: {},
    detached: !contained && !WINDOWS,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'pipe', 'ignore', contained ? 'pipe' : 'ignore'],
  });
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  // It is left open: its closing tells the supervisor that the grader has gone.
  child.stdin?.on('error', () => undefined).write(line);
  let info = '';
  child.stdio[INFO_DESCRIPTOR]?.on('data', (chunk) => (info += chunk));
  const firstProcess = (): number | undefined =>
    Number(/"child-pid":\s*(\d+)\D/.exec(info)?.[1]) || undefined;

  return {
    child,
    eventsFile,
    projectFolder: setup.project,
    usage() {
      if (!contained) return process.platform === 'linux' ? groupUsage('/proc', child.pid) : undefined;
      const root = `/proc/${firstProcess()}/root`;
      // Until bubblewrap has built the sandbox, this root is still the host's.
      return existsSync(root + INSIDE.events) ? groupUsage(`${root}/proc`) : undefined;
    },
    async close() {
      const isRunning = child.exitCode === null && child.signalCode === null;
      if (child.pid !== undefined) {
        // bubblewrap exits only when the kernel has ended all that the first process started.
        if (contained && isRunning) kill(firstProcess() ?? child.pid);
        if (!contained && !WINDOWS) kill(-child.pid);
        if (WINDOWS && isRunning) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      }
      await exited;
      child.stdio?.forEach((stream) => stream?.destroy());
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
