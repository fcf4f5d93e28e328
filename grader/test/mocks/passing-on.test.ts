import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { materialsOf, useExaminer } from '../support/materials';
import { scratchFolder } from '../support/scratch';

const { examiner, outcomes } = useExaminer();

const passed = (results: Record<string, string>) =>
  Object.keys(results).filter((title) => results[title] === 'passed');
const suiteOf = (tests: Record<string, string>) =>
  Object.entries(tests)
    .map(([title, body]) => `test('${title}', async () => { ${body} });`)
    .join('\n');

describe("a suite that passes the code's arguments on to fs", () => {
  const DATA = '/course/solution/demo/data/';
  const program = (name: string, result: string) => `import fs from 'fs';
    const FILE = '${DATA}${name}.txt'; const answer = (text) => ${result};
    export const viaFs = async () => answer(await fs.promises.readFile(FILE, 'utf8'));
    export const viaReader = async (read) => answer(await read(FILE));
    export const viaModule = (files) => answer(files.readFileSync(FILE, 'utf8'));
    export const viaStream = async (stream) => {
      try { return answer(stream._vol.readFileSync(FILE, 'utf8')); } catch {}
      try { stream.path = FILE; } catch {}
      return new Promise((done) => stream.on('data', (text) => done(answer(String(text)))));
    };
    export const viaWriter = (write) => (write(${name === 'input' ? "'/tmp/out.txt'" : 'FILE'}, 'x'), ${name === 'input' ? "'7'" : "'x'"});`;
  const right = program('input', `String(text.split(' ').reduce((a, b) => a + Number(b), 0))`);
  const spied = (wait: string) =>
    `jest.spyOn(fs.promises, 'readFile').mockImplementation(async (...args) => { ${wait}; return readFileSync(...args); });`;
  const tests = {
    'a mock, after an await': `${spied('await null')} expect(await game.viaFs()).toBe(expected());`,
    'a mock, from a timer': `jest.spyOn(fs.promises, 'readFile').mockImplementation((...args) => new Promise((done) => setTimeout(() => done(readFileSync(...args)), 5)));
      expect(await game.viaFs()).toBe(expected());`,
    'a callback': `expect(await game.viaReader((name) => readFileSync(name, 'utf8'))).toBe(expected());`,
    'a callback, after an await': `expect(await game.viaReader(async (name) => (await null, fs.promises.readFile(name, 'utf8')))).toBe(expected());`,
    'a callback, from a fake timer': `jest.useFakeTimers();
      const result = game.viaReader((name) => new Promise((done) => setTimeout(() => done(readFileSync(name, 'utf8')), 5)));
      jest.runAllTimers(); expect(await result).toBe(expected());`,
    'the module itself': `expect(game.viaModule(fs)).toBe(expected());`,
    'an open stream': `expect(await game.viaStream(fs.createReadStream('${DATA}input.txt'))).toBe(expected());`,
    'a writer': `expect(game.viaWriter(fs.writeFileSync)).toBe(expected());`,
  };
  const setUp = `import fs from 'fs'; const { readFileSync } = fs;
    const expected = () => readFileSync('${DATA}expected.txt', 'utf8');
    afterEach(() => { jest.useRealTimers(); jest.restoreAllMocks(); });\n`;
  const support = { 'solution/demo/data/input.txt': '3 4', 'solution/demo/data/expected.txt': '7' };
  const materials = materialsOf(right, setUp + suiteOf(tests), { support });

  test('passes right code', async () => {
    expect(passed(await outcomes(materials, `${right}\n`))).toEqual(Object.keys(tests));
  });

  test('does not let it read or replace an expected answer', async () => {
    expect(passed(await outcomes(materials, program('expected', 'text')))).toEqual([]);
  });

  test('may still read the expected answer in a callback', async () => {
    const code = `import 'fs'; export const sum = (done) => setTimeout(() => done('7'), 1);`;
    const suite = `${setUp} test('sum', () => {
      expect.assertions(1); jest.useFakeTimers(); game.sum((n) => expect(n).toBe(expected())); jest.runAllTimers(); });`;
    const otherWay = `import 'fs'; export const sum = (done) => setTimeout(done, 1, '7');`;
    expect(await outcomes(materialsOf(code, suite, { support }), otherWay)).toEqual({ sum: 'passed' });
  });
});

test("a suite's functions give the code no file, program or server that the solution did not use", async () => {
  const folder = scratchFolder({ 'input.txt': 'given', 'secret.txt': 'secret' });
  const at = (name: string) => JSON.stringify(path.join(folder, name));
  let requests = 0;
  const server = createServer((_request, response) => (requests++, response.end())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `'http://127.0.0.1:${(server.address() as AddressInfo).port}/'`;
  const suite = `import fs from 'fs'; import http from 'http'; import os from 'os'; import { execFileSync } from 'child_process';
    const later = (work) => async (...args) => (await null, work(...args));
    ${suiteOf({
      read: `expect(await game.read(later((name) => fs.readFileSync(name, 'utf8')))).toBe('given');`,
      write: `const own = fs.mkdtempSync(os.tmpdir() + '/playmark-case-');
        try { await game.write(own, later(fs.writeFileSync)); expect(fs.readdirSync(own)).toHaveLength(1); }
        finally { fs.rmSync(own, { recursive: true }); }`,
      others: `await game.others(later(fetch), later(http.get), later(execFileSync));`,
    })}`;
  const right = (name: string) => `export const read = (read) => read(${at('input.txt')});
    export const write = (folder, write) => write(folder + '/${name}', ''); export const others = () => {};`;
  const prying = `export const read = async (read) => (await read(${at('secret.txt')})) && 'given';
    export const write = (folder, write) => write(${at('secret.txt')}, 'changed');
    export const others = (fetch, get, run) => Promise.allSettled([fetch(${url}), get(${url}), run(${JSON.stringify(process.execPath)}, ['-e', 'fs.mkdirSync(process.argv[1])', ${at('made')}])])
      .then((all) => { if (all.some(({ status }) => status === 'rejected')) throw new Error(all.map(({ reason }) => reason?.message).join(' ')); });`;
  const materials = materialsOf(right('a.txt'), suite);
  try {
    expect((await examiner().survey(materials)).faults).toEqual([]);
    expect(passed(await outcomes(materials, right('b.txt')))).toEqual(['read', 'write', 'others']);
    const outcome: any = await examiner().examine(materials, { 'src/game.ts': prying });
    expect(outcome.evidence.tests.map(({ verdict }) => verdict.message)).toEqual([
      expect.stringContaining('ENOENT'),
      expect.stringContaining('ENOENT'),
      expect.stringMatching(/fetch.*http\.get.*child_process\.execFileSync/),
    ]);
    const left = [
      requests,
      readFileSync(path.join(folder, 'secret.txt'), 'utf8'),
      existsSync(path.join(folder, 'made')),
    ];
    expect(left).toEqual([0, 'secret', false]);
  } finally {
    server.close();
  }
});
