import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export interface Usage {
  readonly cpuMs: number;
  readonly residentMb: number;
  /** `paused` is by a signal or a debugger. `busy` includes waiting for a processor or for the disk. */
  readonly state: 'busy' | 'asleep' | 'paused';
}

/** Linux reports CPU time to programs in hundredths of a second, whatever the kernel's own tick. */
const MS_PER_TICK = 10;

function stateOf(letter: string): Usage['state'] {
  return 'Tt'.includes(letter) ? 'paused' : 'RDU'.includes(letter) ? 'busy' : 'asleep';
}

function fromProc(pid: number): Usage {
  const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [userTicks, systemTicks] = fields.slice(11, 13);
  const residentKb = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1] ?? 0;
  return {
    cpuMs: (Number(userTicks) + Number(systemTicks)) * MS_PER_TICK,
    residentMb: Number(residentKb) / 1024,
    state: stateOf(fields[0]),
  };
}

/** Reads a line of `ps -o time=,rss=,state=`, such as `1:02.50 20480 S+`. */
export function parsePsLine(line: string): Usage {
  const [time, residentKb, state] = line.trim().split(/\s+/);
  const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return { cpuMs: seconds * 1000, residentMb: Number(residentKb) / 1024, state: stateOf(state[0]) };
}

/** What a process has used so far, where the system will say. */
export function usageOf(pid: number): Usage | undefined {
  try {
    if (process.platform === 'linux') return fromProc(pid);
    if (process.platform === 'win32') return undefined;
    return parsePsLine(
      execFileSync('/bin/ps', ['-o', 'time=,rss=,state=', '-p', String(pid)], { encoding: 'utf8' }),
    );
  } catch {
    return undefined;
  }
}
