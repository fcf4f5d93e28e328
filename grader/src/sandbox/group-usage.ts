import { readdirSync, readFileSync } from 'node:fs';

/** What a set of processes uses between them. */
export interface GroupUsage {
  /** With that of the children that they have waited for. */
  readonly cpuMs: number;
  /** How long their main threads have been ready to run, with no processor free. */
  readonly queuedMs: number;
  /** Less the pages of programs and libraries, which they share. */
  readonly memoryMb: number;
  readonly processes: number;
  /** Whether any is running, or waiting for a processor or the disk. */
  readonly busy: boolean;
}

const MS_PER_TICK = 10;

/** Nothing, for a process that has just ended. */
function read(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

/**
 * Linux only. It gives nothing if the folder has gone.
 * @param proc Where a `/proc` is mounted.
 * @param session Counts only the processes of this session.
 */
export function groupUsage(proc: string, session?: number): GroupUsage | undefined {
  let pids: number[];
  try {
    pids = readdirSync(proc).map(Number).filter(Number.isInteger);
  } catch {
    return undefined;
  }
  const usage = { cpuMs: 0, queuedMs: 0, memoryMb: 0, processes: 0, busy: false };
  // Parents first, so that a child that ends meanwhile is not counted twice.
  for (const pid of pids.sort((a, b) => a - b)) {
    const stat = read(`${proc}/${pid}/stat`);
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (stat === '' || (session !== undefined && Number(fields[3]) !== session)) continue;
    usage.processes++;
    usage.busy ||= 'RD'.includes(fields[0]);
    for (const ticks of fields.slice(11, 15)) usage.cpuMs += Number(ticks) * MS_PER_TICK;
    usage.queuedMs += Number(read(`${proc}/${pid}/schedstat`).split(' ')[1] ?? 0) / 1e6;
    for (const [, kb] of read(`${proc}/${pid}/status`).matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm))
      usage.memoryMb += Number(kb) / 1024;
  }
  return usage;
}
