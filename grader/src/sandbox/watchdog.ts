// The thread that starts, watches and stops confined processes while the host's own thread is blocked on them.
import { spawn } from 'node:child_process';
import type { Duplex } from 'node:stream';
import { parentPort } from 'node:worker_threads';
import { Cell, ENDINGS, RELAYED, wallLimitMs, type Ending, type StartOrder } from './control';
import { CHANNEL_DESCRIPTOR, INFO_DESCRIPTOR } from './launch';
import { usageOf } from './usage';

const TICK_MS = process.platform === 'linux' ? 25 : 200;
/** While each tick finds a new test, memory is looked at on one tick in so many. */
const BRISK_TICKS_A_LOOK = 4;
/** Console output travels on the channel, so only a dying Node has reason to write to its real streams. */
const MOST_RAW_OUTPUT = 1 << 20;
/** A pause is nobody's time, but a process that is never let go on must not hold up the class. */
const LONGEST_PAUSE_MS = 300_000;
const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (size|table size)|bad_alloc|\bOOM\b/i;
const OUTSIDE_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGKILL: 9, SIGTERM: 15 };

interface Ward {
  tick(): void;
  stop(ending: Ending): void;
}
const wards = new Set<Ward>();

function endEverything(): void {
  wards.forEach((ward) => ward.stop('interrupted'));
  process.kill(process.pid, 'SIGKILL');
}

function killed(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGKILL');
  } catch {
    return false;
  }
}

function hostCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

interface PipeHandle {
  readonly fd: number;
  readStop(): void;
  setBlocking(blocking: boolean): void;
}

/** Lets the host read and write the pipe itself, which saves two thread switches a call. */
function handOver(channel: Duplex): number {
  const handle = (channel as { _handle?: PipeHandle })._handle;
  if (handle === undefined || !(handle.fd > 0)) return RELAYED;
  handle.readStop();
  handle.setBlocking(true);
  return handle.fd;
}

function endingOf(status: number | null, signal: string | null, lastWords: string): Ending {
  if (OUT_OF_MEMORY.test(lastWords)) return 'memory';
  const outside = Object.entries(OUTSIDE_SIGNALS).some(
    ([name, number]) => signal === name || status === 128 + number,
  );
  return outside ? 'interrupted' : 'crashed';
}

function start({ launch, cells, port, relay }: StartOrder): void {
  const announce = (cell: number, value: number): void => {
    Atomics.compareExchange(cells, cell, 0, value);
    Atomics.notify(cells, cell);
    wake();
  };
  const wake = (): void => {
    Atomics.add(cells, Cell.news, 1);
    Atomics.notify(cells, Cell.news);
  };
  const [program, ...args] = launch.argv;
  const child = spawn(program, args, {
    env: {},
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', launch.wrapped ? 'pipe' : 'ignore'],
  });
  let pid = launch.wrapped ? undefined : child.pid;
  let round = { number: -1, startCpuMs: 0, hostCpuMs: 0, ticks: 0, pausedTicks: 0 };
  let briskTicks = 0;
  let rawOutput = '';

  const ward: Ward = {
    stop(ending) {
      announce(Cell.ending, ENDINGS.indexOf(ending) + 1);
      if (child.exitCode !== null || child.signalCode !== null) return;
      // Killing what bubblewrap started lets it collect that process, so no zombie is left.
      if (!launch.wrapped || pid === undefined || !killed(pid)) child.kill('SIGKILL');
    },
    tick() {
      const budgetMs = Atomics.load(cells, Cell.budgetMs);
      if (budgetMs === 0) return;
      // Most tests begin and end between two ticks, and asking the system is slow.
      const isBrisk =
        Atomics.load(cells, Cell.round) !== round.number && ++briskTicks % BRISK_TICKS_A_LOOK > 0;
      const usage = !isBrisk && launch.cpuClock && pid !== undefined ? usageOf(pid) : undefined;
      // Read after the usage, so that no test is charged for the one before it.
      const number = Atomics.load(cells, Cell.round);
      if (number !== round.number)
        round = { number, startCpuMs: NaN, hostCpuMs: hostCpuMs(), ticks: 0, pausedTicks: 0 };
      else if (Number.isNaN(round.startCpuMs)) round.startCpuMs = usage?.cpuMs ?? NaN;
      const hostBudgetMs = Atomics.load(cells, Cell.hostBudgetMs);
      if (hostBudgetMs > 0 && hostCpuMs() - round.hostCpuMs > hostBudgetMs) endEverything();
      // A host that is stuck never closes the port, so it is still watched after its process has ended.
      if (Atomics.load(cells, Cell.ending) !== 0) return;
      if (usage && usage.residentMb > launch.residentLimitMb) ward.stop('memory');
      else if (usage && usage.cpuMs - round.startCpuMs > budgetMs) ward.stop('time');
      else if (Atomics.load(cells, Cell.awaited) === 0 || usage?.state === 'busy') return;
      else if (usage?.state === 'paused') {
        if (++round.pausedTicks * TICK_MS > LONGEST_PAUSE_MS) ward.stop('interrupted');
      }
      // Counted in ticks, so a machine that slept or starved this thread has used none of it.
      else if (++round.ticks * TICK_MS > wallLimitMs(budgetMs, launch.cpuClock)) ward.stop('wall-clock');
    },
  };
  wards.add(ward);
  child.on('error', () => ward.stop('interrupted'));
  port.on('close', () => {
    ward.stop('interrupted');
    wards.delete(ward);
    child.stdio?.forEach((stream) => stream?.destroy());
  });
  if (child.pid === undefined) return announce(Cell.descriptor, RELAYED);

  let info = '';
  child.stdio[INFO_DESCRIPTOR]?.on('data', (chunk) => {
    info += chunk;
    pid ??= Number(/"child-pid":\s*(\d+)\D/.exec(info)?.[1]) || undefined;
  });
  child.stdout?.on('data', keepRawOutput);
  child.stderr?.on('data', keepRawOutput);
  function keepRawOutput(chunk: Buffer): void {
    if (rawOutput.length > MOST_RAW_OUTPUT) ward.stop('output');
    else rawOutput += chunk.toString('latin1');
  }
  child.on('exit', (status, signal) => {
    const finish = (): void => ward.stop(endingOf(status, signal, rawOutput));
    if (child.stderr?.closed) return finish();
    child.stderr?.on('close', finish);
    // After a pause the timer is due at once, so what is in the pipe is read first.
    setTimeout(() => setImmediate(finish), 2000).unref();
  });

  const channel = (child.stdio[CHANNEL_DESCRIPTOR] as Duplex).on('error', () => undefined);
  const descriptor = relay ? RELAYED : handOver(channel);
  if (descriptor === RELAYED) {
    channel.on('data', (chunk: Buffer) => {
      port.postMessage(new Uint8Array(chunk));
      wake();
    });
  }
  port.on('message', (bytes: Uint8Array) => channel.write(bytes));
  announce(Cell.descriptor, descriptor);
}

const firstParent = process.ppid;
setInterval(() => {
  wards.forEach((ward) => ward.tick());
  // The grader was killed outright, and could not tidy up.
  if (process.ppid !== firstParent) endEverything();
}, TICK_MS);
parentPort?.on('message', start);
