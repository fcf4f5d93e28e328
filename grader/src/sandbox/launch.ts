import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { FOR_SHORT_LIVES, OPTIMISE_LATE } from '../basics/v8-flags';
import type { Layers } from './layers';

/** The descriptor on which a confined process talks to its host. */
export const CHANNEL_DESCRIPTOR = 3;
/** The descriptor on which bubblewrap reports the id of the process that it started. */
export const INFO_DESCRIPTOR = 4;

/** What Node itself needs beside the heap: its code, its young generation and its threads' stacks. */
const RESIDENT_OVERHEAD_MB = 160;
/** The kernel's limit also counts what is only reserved, and Node 24 reserves 512 MB for compiled code. */
export const RESERVED_OVERHEAD_MB = parseInt(process.versions.node) < 23 ? 400 : 912;

/** A process that serves one student seldom has to collect its old objects at all. */
const MB_BEFORE_COLLECTING = 100;

export interface Launch {
  readonly argv: readonly string[];
  readonly wrapped: boolean;
  readonly residentLimitMb: number;
  readonly cpuClock: boolean;
}

export function findProgram(name: string): string {
  for (const folder of (process.env.PATH ?? '').split(path.delimiter).filter(path.isAbsolute)) {
    try {
      accessSync(path.join(folder, name), constants.X_OK);
      return path.join(folder, name);
    } catch {
      // It may be in the next folder.
    }
  }
  return path.join(path.sep, 'not-installed', name);
}

/** An empty file system with Node and the system's shared libraries in it, read-only. */
function bubblewrap(node: string): string[] {
  const besideNode = path.join(node, '..', '..', 'lib');
  const libraries = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/usr/share/nodejs', '/nix/store'];
  const visible = [...new Set([...libraries, besideNode, '/etc/ld.so.cache', node])].filter(existsSync);
  return [
    findProgram('bwrap'),
    ...['--unshare-all', '--new-session', '--die-with-parent', '--as-pid-1', '--cap-drop', 'ALL'],
    ...['--info-fd', String(INFO_DESCRIPTOR)],
    ...visible.flatMap((file) => ['--ro-bind', file, file]),
    // A library beside Node is found through /proc/self/exe, and there is no /proc here.
    ...['--setenv', 'LD_LIBRARY_PATH', besideNode],
    ...['--remount-ro', '/', '--chdir', '/'],
  ];
}

/** The command that runs a script under these layers. It is granted no file at all. */
export function launchFor(layers: Layers, script: string, memoryMb: number): Launch {
  const node = realpathSync(process.execPath);
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  const dataBytes = (memoryMb + RESERVED_OVERHEAD_MB) * 2 ** 20;
  return {
    argv: [
      ...(layers.resourceLimits
        ? [findProgram('prlimit'), `--data=${dataBytes}`, '--core=0', '--fsize=0']
        : []),
      ...(layers.bubblewrap ? bubblewrap(node) : []),
      node,
      ...(layers.permissionModel ? [permission] : []),
      '--no-warnings',
      '--disallow-code-generation-from-strings',
      `--max-old-space-size=${memoryMb}`,
      '--v8-pool-size=1',
      '--min-semi-space-size=4',
      `--initial-old-space-size=${Math.floor(Math.min(memoryMb / 4, MB_BEFORE_COLLECTING))}`,
      ...OPTIMISE_LATE,
      ...FOR_SHORT_LIVES,
      // For the process's own use: no context keeps `gc`, and the compiler lets no `%Native()` call through.
      ...['--expose-gc', '--allow-natives-syntax'],
      ...['--eval', script],
    ],
    wrapped: layers.bubblewrap,
    residentLimitMb: memoryMb + RESIDENT_OVERHEAD_MB,
    cpuClock: layers.cpuClock,
  };
}
