// These run code as if it had already broken out of its context, to see what the process's own walls hold.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { Confined } from '../../src/sandbox/confined';
import { launchFor } from '../../src/sandbox/launch';
import type { Layers } from '../../src/sandbox/layers';
import { findLayers } from '../../src/sandbox/probe';
import { playmark } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';

let layers: Layers;
beforeAll(async () => {
  layers = await findLayers();
});

/** Gives what the code returns, or the code of the error that it throws. */
function attempt(code: string, changes: Partial<Layers>, budgetMs = 5000, extraMs = 0) {
  const script = `(async () => { ${code} })().catch((error) => error.code ?? error.name).then((result) => {
    const body = Buffer.from(String(result)), header = Buffer.alloc(4);
    header.writeUInt32LE(body.length);
    require('fs').writeSync(3, Buffer.concat([header, body]));
  });`;
  const confined = new Confined(launchFor({ ...layers, ...changes }, script, 64));
  try {
    confined.startClock(budgetMs);
    confined.extendClock(extraMs);
    return confined.receive();
  } catch (error) {
    return (error as Error).message;
  } finally {
    confined.close();
  }
}

const folder = scratchFolder({ 'secret.txt': 'secret' });
const read = `return require('fs').readFileSync(${JSON.stringify(path.join(folder, 'secret.txt'))});`;

describe("Node's permission model alone", () => {
  const alone = { bubblewrap: false };

  test('refuses files, processes, threads and code made from text', () => {
    expect(attempt(read, { ...alone, permissionModel: false })).toBe('secret');
    expect(attempt(read, alone)).toBe('ERR_ACCESS_DENIED');
    expect(
      attempt(`require('fs').writeFileSync(${JSON.stringify(path.join(folder, 'new'))}, '')`, alone),
    ).toBe('ERR_ACCESS_DENIED');
    expect(existsSync(path.join(folder, 'new'))).toBe(false);
    expect(attempt(`require('child_process').spawnSync(process.execPath, ['-v'])`, alone)).toBe(
      'ERR_ACCESS_DENIED',
    );
    expect(attempt(`new (require('worker_threads').Worker)('', { eval: true })`, alone)).toBe(
      'ERR_ACCESS_DENIED',
    );
    expect(attempt(`return eval('1')`, alone)).toBe('EvalError');
  });

  test("passes on none of the instructor's environment", () => {
    expect(attempt(`return 'HOME' in process.env || 'PATH' in process.env`, alone)).toBe('false');
  });

  test('stops a process that floods its real output, or that waits without working', () => {
    expect(attempt(`for (;;) require('fs').writeSync(1, 'x'.repeat(65536));`, alone)).toMatch(/output/);
    expect(
      attempt('await new Promise((done) => setTimeout(done, 1e6));', { ...alone, cpuClock: false }, 100),
    ).toMatch(/wall-clock/);
  });
});

test('padded replies buy no more than ten times the limit', () => {
  // The limit counts system time too, and asking for the time is mostly that.
  const used = '(({ user, system }) => user + system)(process.cpuUsage())';
  const work = (ms: number) => `while (${used} < ${ms * 1000}); return 'done';`;
  expect(attempt(work(500), {}, 100, 1e6)).toBe('done');
  expect(attempt(work(5000), {}, 100, 1e6)).toMatch(/time/);
});

describeWith('bwrap', 'bubblewrap alone', () => {
  const alone = { permissionModel: false };

  test("hides the instructor's files", () => expect(attempt(read, alone)).toBe('ENOENT'));

  test('has no way to a server on this machine', async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    const connect = `await require('events').once(require('net').connect(${port}, '127.0.0.1'), 'connect'); return 'reached';`;
    const outcomes = [attempt(connect, { ...alone, bubblewrap: false }), attempt(connect, alone)];
    server.close();
    expect(outcomes).toEqual(['reached', expect.stringMatching(/^E[A-Z]+$/)]);
  });

  test('cannot see another process', () => {
    const bystander = spawn(process.execPath, ['-e', 'setTimeout(() => 0, 60000)']);
    const look = `return process.kill(${bystander.pid}, 0);`;
    const outcomes = [attempt(look, { ...alone, bubblewrap: false }), attempt(look, alone)];
    bystander.kill();
    expect(outcomes).toEqual(['true', 'ESRCH']);
  });
});

test('--require-sandbox refuses to run without bubblewrap', async () => {
  const run = await playmark(['grade', '--require-sandbox'], {
    cwd: scratchFolder(),
    env: { PLAYMARK_BUBBLEWRAP: 'off' },
  });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('needs bubblewrap') });
});
