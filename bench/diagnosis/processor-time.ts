import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

function statOf(pid: string): { pid: number; parent: number; ticks: number }[] {
  try {
    // The fields after the name, as proc(5) lists them from the third.
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ').map(Number) ?? [];
    return [
      { pid: Number(pid), parent: fields[1], ticks: fields[11] + fields[12] + fields[13] + fields[14] },
    ];
  } catch {
    // It ended after it was listed.
    return [];
  }
}

/** The processor time so far of this process and all under it, ended or not. Only Linux has it. */
export function processorSeconds(): number {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statOf);
  const ticksOf = (own: (typeof all)[number]): number =>
    all.filter(({ parent }) => parent === own.pid).reduce((sum, child) => sum + ticksOf(child), own.ticks);
  return ticksOf(statOf(String(process.pid))[0]) / TICKS_A_SECOND;
}
