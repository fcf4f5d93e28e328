// Times the real desk over HTTP for a class of 100 and one of 1,000, each with ten markers. Usage: npm run bench:desk
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gradeClass } from '../grader/src/app/grading/grade-class';
import { readTree } from '../grader/src/basics/folders';
import { median } from '../grader/src/basics/statistics';
import { kitFolder } from '../grader/src/course/course-folder';
import type { Outcome } from '../grader/src/runner/examiner';
import { openExaminer } from '../grader/src/runner/open-examiner';

const SIZES = [100, 1000];
const MARKERS = Array.from({ length: 10 }, (_, index) => `Marker ${index + 1}`);
/** Each marker has this many students left when the timing starts, and has marked all their others. */
const TIMED = 10;

interface Room {
  readonly size: number;
  /** Each marker's link, and the student whom they last had open. */
  readonly markers: { readonly link: string; after?: string }[];
  readonly times: Record<'open' | 'save', number[]>;
  stop(): void;
}

/** Students differ by a comment and share one slip, so the work is examined once and the rest is the real `grade`. */
async function gradeInvented(home: string, size: number): Promise<string> {
  const files = {
    ...readTree(path.join(kitFolder, 'solution/sheepdog'), (name) => /^(src\/|report)/.test(name)),
  };
  files['src/sheepdog.ts'] = files['src/sheepdog.ts'].replace('.toLowerCase()', '');
  const [submissions, out] = [path.join(home, `class-${size}`), path.join(home, `out-${size}`)];
  for (let student = 0; student < size; student++) {
    mkdirSync(path.join(submissions, `s${student}/src`), { recursive: true });
    for (const [file, text] of Object.entries(files))
      writeFileSync(path.join(submissions, `s${student}`, file), `${text}// Attempt ${student}\n`);
  }
  await gradeClass({ course: path.join(home, 'course'), submissions, out, jobs: 1 }, async (options) => {
    const real = await openExaminer(options);
    let outcome: Promise<Outcome> | undefined;
    return {
      layers: real.layers,
      survey: (materials) => real.survey(materials),
      examine: (...job) => (outcome ??= real.examine(...job)),
      close: () => real.close(),
    };
  });
  return out;
}

async function answerTo(address: string, options?: RequestInit): Promise<{ url: string; text: string }> {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${await response.text()}`);
  return { url: response.url, text: await response.text() };
}

function post(address: string, change: object): Promise<unknown> {
  return answerTo(address, { method: 'POST', body: JSON.stringify({ id: randomUUID(), ...change }) });
}

async function openRoom(out: string, size: number): Promise<Room> {
  const command = [path.join(kitFolder, 'bin/playmark.js'), 'desk', '--out', out, '--port', '0', '--no-open'];
  const desk = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const instructor = /http:\S+/.exec(String(await once(desk.stdout, 'data')))?.[0] ?? '';
  for (const marker of MARKERS) await post(`${instructor}tasks`, { kind: 'issue-link', marker });
  const links = [...(await answerTo(instructor)).text.matchAll(/data-address="(.*?)"/g)];
  const markers = links.map(([, address]) => ({ link: new URL(address, instructor).href }));
  return { size, markers, times: { open: [], save: [] }, stop: () => void desk.kill() };
}

/** Opens a marker's next student, and gives three marks and a comment. A save includes drawing the new mark. */
async function markNext({ times }: Room, marker: Room['markers'][number]): Promise<void> {
  const timed = async <Result>(step: 'open' | 'save', action: () => Promise<Result>): Promise<Result> => {
    const start = performance.now();
    const result = await action();
    times[step].push(performance.now() - start);
    return result;
  };
  const { url, text } = await timed('open', () =>
    answerTo(`${marker.link}next${marker.after ? `?after=${marker.after}` : ''}`),
  );
  const [fingerprint, key] = ['fingerprint', 'student'].map(
    (name) => new RegExp(`data-${name}="(.*?)"`).exec(text)?.[1],
  );
  marker.after = key;
  for (const change of [
    { kind: 'item', criterion: 'design', item: 'exposed-state', applied: true },
    { kind: 'value', criterion: 'report', value: '6' },
    { kind: 'value', criterion: 'quality', value: '5' },
    { kind: 'line-comment', file: 'src/field.ts', from: 3, to: 5, text: `A comment for ${key}` },
  ]) {
    await timed('save', async () => {
      await post(`${url}judgements`, { fingerprint, ...change });
      await answerTo(url, { headers: { 'Desk-Tab': marker.link } });
    });
  }
}

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'playmark-bench-'));
  const rooms: Room[] = [];
  try {
    for (const part of ['specs', 'starter', 'solution', 'grader/suites'])
      cpSync(path.join(kitFolder, part, 'sheepdog'), path.join(home, 'course', part, 'sheepdog'), {
        recursive: true,
      });
    const settings = `\nmarkers: ${JSON.stringify(MARKERS)}\nsimilarity: { enabled: false }\n`;
    appendFileSync(path.join(home, 'course/specs/sheepdog/assignment.yaml'), settings);
    for (const size of SIZES) {
      const room = await openRoom(await gradeInvented(home, size), size);
      rooms.push(room);
      // Both desks are as warm: the small one is shown as many pages as the large one.
      for (let done = TIMED; done < Math.max(...SIZES) / MARKERS.length; done++)
        for (const marker of room.markers)
          await (done < size / MARKERS.length ? markNext(room, marker) : answerTo(`${marker.link}next`));
      Object.assign(room.times, { open: [], save: [] });
    }
    // The classes take turns, so that a busy moment falls on both. In a turn, all ten markers work at once.
    for (let round = 0; round < TIMED; round++)
      for (const room of rooms) await Promise.all(room.markers.map((marker) => markNext(room, marker)));
    for (const step of ['open', 'save'] as const) {
      const [small, large] = rooms.map(({ times }) => median(times[step]));
      const figures = `${small.toFixed(0)} ms with ${SIZES[0]} students, ${large.toFixed(0)} ms with ${SIZES[1]}`;
      console.log(
        `${step === 'open' ? 'Opening the next student' : 'Saving a mark'}: ${figures}, ratio ${(large / small).toFixed(2)}`,
      );
    }
  } finally {
    for (const room of rooms) room.stop();
    rmSync(home, { recursive: true, force: true });
  }
}

void main();
