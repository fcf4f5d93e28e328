import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isWithin } from '../basics/paths';
import { findProgram, INFO_DESCRIPTOR, RESERVED_OVERHEAD_MB } from './launch';

/** Where things are, as the sandbox sees them. */
export const INSIDE = { scratch: '/scratch', packages: '/packages', events: '/playmark/events' } as const;

export const UNCONTAINED_MEANS =
  "Students' code then runs as an ordinary program of yours: it can read and change your files, the solution and the marks among them, and reach the network.";

/** The kernel counts threads here. The watchdog stops a run long before this, unless it is outrun. */
const MOST_THREADS = 2048;
const SYSTEM = [
  ...['/bin', '/usr/bin', '/lib', '/lib64', '/usr/lib', '/usr/lib64', '/nix/store'],
  ...['/usr/share/nodejs', '/usr/share/zoneinfo', '/etc/alternatives', '/etc/ld.so.cache'],
];

/** A sandbox for a whole project: many processes, a disk of its own and a loopback of its own. */
export interface ProjectSandbox {
  /** A private folder on the host. Its file `events` is the only thing outside that the sandbox can write to. */
  readonly folder: string;
  /** The folder that holds `node_modules`. */
  readonly packages?: string;
  /** Folders that must not be seen even if they are among the system's. */
  readonly hidden: readonly string[];
  readonly scratchMb: number;
  readonly memoryMb: number;
}

function systemOptions(hidden: readonly string[]): string[] {
  const node = realpathSync(process.execPath);
  const besideNode = ['../../lib', '../npm', '../npx'].map((each) => path.join(node, each));
  const [libraries, ...launchers] = besideNode;
  const visible = [...new Set([...SYSTEM, libraries, node])].filter(existsSync);
  const isVisible = (file: string): boolean => visible.some((folder) => isWithin(folder, file));
  return [
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--new-session', '--die-with-parent'],
    // The first process cannot be signalled from inside, and the kernel ends all the others with it.
    ...['--as-pid-1', '--cap-drop', 'ALL'],
    ...visible.flatMap((file) => ['--ro-bind', file, file]),
    ...launchers
      .filter((file) => existsSync(file) && !isVisible(file))
      .flatMap((file) => ['--symlink', realpathSync(file), file]),
    ...hidden
      .filter(existsSync)
      .map((folder) => realpathSync(folder))
      .filter(isVisible)
      // Where /lib is a link to /usr/lib, a folder shows under both names.
      .flatMap((folder) => [...new Set([folder, folder.replace(/^\/usr(?=\/(lib|bin))/, '')])])
      .filter(existsSync)
      .flatMap((folder) => ['--tmpfs', folder, '--remount-ro', folder]),
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
  ];
}

function scratchOptions(scratchMb: number): string[] {
  return [
    ...['--size', String(scratchMb * 2 ** 20), '--tmpfs', INSIDE.scratch],
    ...['--symlink', `${INSIDE.scratch}/tmp`, '/tmp'],
  ];
}

let trial: boolean | undefined;

/** Whether a trial launch works. It needs bubblewrap 0.8, and more of the kernel than code that runs apart does. */
export function canContainProjects(): boolean {
  if (process.platform !== 'linux' || process.env.PLAYMARK_BUBBLEWRAP === 'off') return false;
  const args = [...systemOptions([]), ...scratchOptions(1), realpathSync(process.execPath), '--version'];
  return (trial ??= spawnSync(findProgram('bwrap'), args, { env: {} }).status === 0);
}

/** The words to put before a command to run it in the sandbox. */
export function projectLaunch({ folder, packages, hidden, scratchMb, memoryMb }: ProjectSandbox): string[] {
  const settings = {
    hosts: '127.0.0.1 localhost\n::1 localhost\n',
    passwd: `student:x:${process.getuid?.()}:${process.getgid?.()}::${INSIDE.scratch}/home:/bin/sh\n`,
  };
  for (const [name, text] of Object.entries(settings)) writeFileSync(path.join(folder, name), text);
  const prlimit = findProgram('prlimit');
  const limits = [
    `--data=${(memoryMb + RESERVED_OVERHEAD_MB) * 2 ** 20}`,
    `--fsize=${scratchMb * 2 ** 20}`,
    `--nproc=${MOST_THREADS}`,
    '--core=0',
  ];
  const hasLimits = existsSync(prlimit);
  return [
    findProgram('bwrap'),
    ...systemOptions(hidden),
    ...scratchOptions(scratchMb),
    ...['--info-fd', String(INFO_DESCRIPTOR), '--hostname', 'localhost'],
    ...Object.keys(settings).flatMap((name) => ['--ro-bind', path.join(folder, name), `/etc/${name}`]),
    ...['--bind', path.join(folder, 'events'), INSIDE.events],
    ...(packages
      ? ['--ro-bind', path.join(packages, 'node_modules'), `${INSIDE.packages}/node_modules`]
      : []),
    ...(hasLimits ? ['--ro-bind', prlimit, '/playmark/prlimit'] : []),
    ...['--remount-ro', '/', '--chdir', '/'],
    // Set inside, so that only the sandbox's own threads are counted.
    ...(hasLimits ? ['/playmark/prlimit', ...limits] : []),
  ];
}
