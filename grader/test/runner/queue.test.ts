import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../src/basics/input-error';
import { openExaminer } from '../../src/runner/open-examiner';
import { queueName } from '../../src/runner/queue/protocol';
import { openQueue } from '../../src/runner/queue/queue-job-runner';
import { serveQueue } from '../../src/runner/queue/serve-queue';
import { graderVersion } from '../../src/runner/version';
import { announce, connect } from '../../src/runner/queue/redis';
import { solution, tinyCourse } from '../course/tiny-course';
import { lockOf } from '../packages/course';
import { playmark, playmarkBin } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';

/** Workers install a course's packages for themselves, as on another machine. */
const workersPackages = scratchFolder();
const children: ChildProcess[] = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

/** Starts a program, and waits until it prints `ready`. */
function start(program: string, args: string[], ready: string, onLine = (_line: string): unknown => 0) {
  const child = spawn(program, args, {
    cwd: scratchFolder(),
    env: { ...process.env, PLAYMARK_PACKAGES: workersPackages },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  children.push(child);
  return new Promise<ChildProcess>((resolve, reject) => {
    child.stdout.on('data', (text) => (String(text).includes(ready) ? resolve(child) : onLine(String(text))));
    child.on('exit', () => reject(new Error(`${program} ended`)));
  });
}

async function listening() {
  const server = createServer((socket) => socket.on('error', () => undefined).resume()).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

async function freePort() {
  const { server, port } = await listening();
  await new Promise((done) => server.close(done));
  return port;
}

describeWith('redis-server', 'grading on a queue', (redisServer) => {
  const startRedis = (port: number) =>
    start(redisServer, ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], 'Ready to accept');

  test('gives the same marks.csv as a local run, though a worker is killed and Redis restarts', async () => {
    const bodies = [
      `return require('tally')(a, b);`,
      'return a - b;',
      'return Math.abs(a + b);',
      'throw new Error();',
    ];
    const work = Array.from({ length: 30 }, (_, n) => [
      `class/s${n}/src/sums.ts`,
      `// ${n}\n${solution.replace('return a + b;', bodies[n % bodies.length])}`,
    ]);
    const { manifest, lock } = lockOf([], { tally: { 'index.js': 'module.exports = (a, b) => a + b;' } });
    const packages = { 'solution/sums/package.json': manifest, 'solution/sums/package-lock.json': lock };
    const cwd = tinyCourse({ ...Object.fromEntries(work), ...packages });
    const env = { PLAYMARK_PACKAGES: scratchFolder() };
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    let redis = await startRedis(port);
    let examined = 0;
    let restarted: Promise<unknown> | undefined;
    const onLine = (index: number) => (line: string) => {
      if (!line.includes('Examined')) return;
      if (++examined === 3) workers[index].kill('SIGKILL');
      if (examined !== 10) return;
      redis.kill('SIGKILL');
      restarted = once(redis, 'exit').then(async () => (redis = await startRedis(port)));
    };
    const workerArgs = [playmarkBin, 'worker', '--queue', url, '--jobs', '1'];
    const workers = await Promise.all(
      [0, 1, 2].map((index) => start(process.execPath, workerArgs, 'waiting for jobs', onLine(index))),
    );

    const grade = ['grade', 'class', '--course', '.', '--out'];
    expect(await playmark([...grade, 'queued', '--queue', url], { cwd, env })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(await restarted).toBeDefined();
    await playmark([...grade, 'local', '--jobs', '1'], { cwd, env });
    const [queued, local] = ['queued', 'local'].map((out) =>
      readFileSync(path.join(cwd, out, 'marks.csv'), 'utf8'),
    );
    expect(queued).toBe(local);
    expect(queued.match(/,graded,/g)).toHaveLength(30);
    expect(queued).toMatch(/^s0,.*,100,/m);
    expect(readdirSync(workersPackages)).toHaveLength(1);

    const survivors = workers.filter((worker) => !worker.killed);
    survivors.forEach((worker) => worker.kill('SIGINT'));
    expect(await Promise.all(survivors.map((worker) => once(worker, 'exit')))).toEqual([
      [0, null],
      [0, null],
    ]);
  });

  describe('with a Redis that is short of memory', () => {
    const layers = { permissionModel: true, bubblewrap: true, resourceLimits: true, cpuClock: true };
    const echo: any = { layers, run: async (_: unknown, job: unknown) => job };
    const job: any = { kind: 'examine', files: { 'src/a.ts': 'work' } };
    const closers: (() => unknown)[] = [];
    afterEach(async () => {
      for (const close of closers.splice(0).reverse()) await close();
    });

    /** A worker is announced, but none takes a job until the test starts one. */
    async function open(policy: string) {
      const port = await freePort();
      await startRedis(port);
      const url = `redis://127.0.0.1:${port}`;
      const redis = await connect(url, {});
      await redis.config('SET', 'maxmemory-policy', policy);
      await announce(redis, 'idle', { version: graderVersion(), layers, jobs: 1 });
      await redis.persist('playmark:workers:idle');
      const warnings: string[] = [];
      const queue = await openQueue(url, { warn: (text) => warnings.push(text) });
      closers.push(
        () => redis.disconnect(),
        () => queue.close(),
      );
      const waiting = async () => {
        for (; ; await sleep(20)) {
          const ids = await redis.lrange(`bull:${queueName()}:wait`, 0, -1);
          if (ids.length > 0) return ids[0];
        }
      };
      return { url, redis, queue, warnings, waiting };
    }

    test.each(['data', 'place in the queue'])(
      'a job whose %s is evicted is sent again, after a warning',
      async (lost) => {
        const { url, redis, queue, warnings, waiting } = await open('allkeys-lru');
        expect(warnings).toEqual([expect.stringContaining('maxmemory-policy allkeys-lru')]);
        const result = queue.run({} as any, job);
        const id = await waiting();
        await redis.del(`bull:${queueName()}:${lost === 'data' ? id : 'wait'}`);
        const said: string[] = [];
        const worker = await serveQueue(url, echo, 1, (line) => said.push(line));
        closers.push(() => worker.stop());
        expect(await result).toEqual(job);
        expect(said[0]).toBe(warnings[0]);
      },
    );

    test('one that evicts a job every time stops the run, and says so', async () => {
      const { redis, queue } = await open('allkeys-lru');
      const evict = setInterval(() => redis.del(`bull:${queueName()}:wait`).catch(() => undefined), 20);
      closers.push(() => clearInterval(evict));
      await expect(queue.run({} as any, job)).rejects.toThrow('keeps evicting jobs');
    });

    test('a full one stops the run with that cause, at the start or later, and blames no student', async () => {
      const { url, redis, queue, warnings } = await open('noeviction');
      expect(warnings).toEqual([]);
      await redis.config('SET', 'maxmemory', '1');
      await expect(openQueue(url, {})).rejects.toThrow('is full: it is out of memory');
      const error = await queue.run({} as any, job).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toContain('is full: it is out of memory');
    });
  });

  test('says so when there are no workers, or only workers of another version', async () => {
    const ports = [await freePort(), await freePort()];
    await Promise.all(ports.map(startRedis));
    const [empty, outdated] = ports.map((port) => `redis://127.0.0.1:${port}`);
    const redis = await connect(outdated, {});
    const layers = { permissionModel: true, bubblewrap: true, resourceLimits: true, cpuClock: true };
    const heart = setInterval(
      () => announce(redis, 'old', { version: 'abc123', layers, jobs: 1 }).catch(() => undefined),
      500,
    );
    await Promise.all([
      expect(openExaminer({ queue: empty })).rejects.toThrow(/no workers on the queue/),
      expect(openExaminer({ queue: outdated })).rejects.toThrow(/refused: they are version abc123/),
    ]).finally(() => {
      clearInterval(heart);
      redis.disconnect();
    });
  });
});

test('a Redis that cannot be reached gets a clear message, without the password', async () => {
  const cwd = tinyCourse({ 'class/ann/src/sums.ts': solution });
  const { server, port } = await listening();
  const urls = [`redis://:hunter2@127.0.0.1:${await freePort()}`, `redis://:hunter2@127.0.0.1:${port}`];
  const runs = await Promise.all(
    urls.map((url) => playmark(['grade', 'class', '--course', '.', '--queue', url], { cwd })),
  );
  server.close();
  for (const run of runs) {
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Cannot reach Redis at redis:\/\/127\.0\.0\.1:\d+ .*\n$/),
    });
  }
  await expect(openExaminer({ queue: 'not a URL' })).rejects.toThrow('--queue needs a Redis URL');
});
