import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { playmarkBin } from '../support/playmark';

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((kill) => kill())));

/** Runs the real command, and gives the link that it prints. */
export async function startDesk(out: string, port = '0') {
  const child = spawn(process.execPath, [playmarkBin, 'desk', '--out', out, '--port', port, '--no-open']);
  const ended = once(child, 'close');
  const kill = () => (running.delete(kill), child.kill('SIGKILL'), ended);
  running.add(kill);
  let printed = '';
  child.stderr.on('data', (text) => (printed += text));
  const link = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const found = /http:\S+(?=\s)/.exec((printed += text));
      if (found) resolve(found[0]);
    });
    void ended.then(() => reject(new Error(printed)));
  });
  return { link, kill, port: new URL(link).port };
}

export function post(address: string, change: object, headers = {}) {
  return fetch(address, { method: 'POST', body: JSON.stringify({ id: randomUUID(), ...change }), headers });
}

export async function pageAt(address: string, headers = {}) {
  const response = await fetch(address, { headers });
  expect(response.status).toBe(200);
  return response.text();
}

/** Makes a marker's link, as the instructor's first page does. */
export async function linkFor(instructor: string, marker: string) {
  expect((await post(`${instructor}tasks`, { kind: 'issue-link', marker })).status).toBe(200);
  const own = (await pageAt(instructor)).split(`<h2>${marker}</h2>`)[1];
  return new URL(/data-address="(.*?)"/.exec(own)![1], instructor).href;
}

/** The students whom a link reaches, by the name that its list gives them. */
export async function studentsAt(link: string) {
  const links = (await pageAt(`${link}students`)).matchAll(/href="\.\/students\/(\w+)\/">(.*?)</g);
  return [...links].map(([, key, title]) => ({ key, title }));
}

/** Sends changes as one student's page would. */
export async function markingAt(link: string, key: string) {
  const address = `${link}students/${key}/`;
  const fingerprint = /data-fingerprint="(.*?)"/.exec(await pageAt(address))![1];
  return (change: object) => post(`${address}judgements`, { fingerprint, ...change });
}
