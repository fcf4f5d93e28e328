// Measures everything in a run but the checks: reading a Canvas zip, similarity, the class report and the uploads.
// Each class size runs in a process of its own, and the time is CPU time. Usage: npm run bench:reports -- [SIZE...]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Evidence } from '../grader/src/checks/evidence';
import type { Assignment } from '../grader/src/course/assignment';
import { kitFolder } from '../grader/src/course/course-folder';
import { loadAssignment } from '../grader/src/checks/load-assignment';
import { selectedBlocks } from '../grader/src/course/scheme';
import { readClass } from '../grader/src/intake/read-class';
import { markEvidence } from '../grader/src/marking/mark-student';
import { classReportFiles } from '../grader/src/reports/html/class-report-files';
import { RunWriter } from '../grader/src/store/run-writer';
import { writeUploads } from '../grader/src/app/grading/write-uploads';
import { LMS_FORMATS } from '../grader/src/lms/list';
import { zipBytes } from '../grader/src/basics/zip-bytes';
import { compareClass } from '../grader/src/similarity/compare-class';
import { disguised, program } from '../grader/test/similarity/programs';

const FUNCTIONS = 16;
const PLANTED = 10;

const RUNS = ['first', 'unchanged', 'one changed'];

/** The last few students hand in disguised copies of the first few's work. `changed` is one who hands in other work. */
async function writeClass(folder: string, size: number, changed?: number): Promise<void> {
  const students = Array.from({ length: size }, (_, index) => index);
  const code = (index: number): string =>
    index < size - PLANTED
      ? program(index === changed ? size : index, FUNCTIONS).join('')
      : Object.values(disguised(program(size - 1 - index, FUNCTIONS))).join('');
  const entries = students.map((index) => ({
    path: `student_${1000 + index}_${90000 + index}_othello.ts`,
    content: () => code(index),
  }));
  writeFileSync(path.join(folder, 'download.zip'), await zipBytes(entries));
  const rows = students.map((index) => `Student,${1000 + index},A,\n`);
  writeFileSync(path.join(folder, 'roster.csv'), `Student,ID,Section,Othello (1)\n${rows.join('')}`);
}

/** Six hidden tests to a criterion, of which each student fails about one in ten. */
function inventEvidence({ scheme }: Assignment, student: number): Evidence {
  const names = scheme
    .flatMap(selectedBlocks)
    .flatMap((block) => [1, 2, 3, 4, 5, 6].map((test) => [block, `rule ${test}`]));
  const failed = { kind: 'failed', cause: 'wrong-result', message: 'Expected: 1\nReceived: 2' } as const;
  const [clean, tally] = [
    { findings: [], advice: [], suppressions: [] },
    { covered: 0, total: 1 },
  ];
  return {
    syntax: [],
    tests: names.map((titles, index) => ({
      file: 'a.test.ts',
      titles,
      verdict: (index * 7 + student) % 10 ? { kind: 'passed' } : failed,
    })),
    types: clean,
    lint: clean,
    coverage: { tests: [], statements: tally, branches: tally, uncovered: {} },
    mutants: { validTests: 0, invalidTests: [], mutants: [{ name: 'fault' }] },
  };
}

async function measure(folder: string): Promise<void> {
  const seconds: Record<string, number> = {};
  const timed = async <T>(stage: string, action: () => Promise<T>): Promise<T> => {
    const before = process.cpuUsage();
    const value = await action();
    const { user, system } = process.cpuUsage(before);
    seconds[stage] = Math.round((user + system) / 1e4) / 100;
    return value;
  };
  const out = path.join(folder, 'out');
  const assignment = loadAssignment(kitFolder, 'othello');
  const intake = await timed('intake', () =>
    readClass(path.join(folder, 'download.zip'), assignment, {
      formats: LMS_FORMATS,
      roster: path.join(folder, 'roster.csv'),
    }),
  );
  const { submissions } = intake;
  const students = submissions.map(({ id, name, notes }, index) => {
    const evidence = inventEvidence(assignment, index);
    const fingerprints = { work: '', suites: '', settings: '' };
    return {
      id,
      name,
      aliases: [],
      remarks: notes,
      fingerprints,
      evidence,
      mark: markEvidence(assignment, evidence),
    };
  });
  const result = { assignment, students, attention: [] };
  const similarity = await timed('similarity', () =>
    compareClass({ assignment, submissions, cacheFolder: out }),
  );
  const listFile = path.join(folder, 'last-files.json');
  const writer = new RunWriter(out, existsSync(listFile) ? JSON.parse(readFileSync(listFile, 'utf8')) : {});
  await timed('pages', () => writer.write(classReportFiles({ result, submissions, similarity })));
  await timed('uploads', () => writeUploads(out, { result, intake }, writer));
  writeFileSync(listFile, JSON.stringify(writer.files));

  const planted = similarity.pairs
    .slice(0, PLANTED)
    .filter(({ a, b }) => Number(a.id) + Number(b.id) === 1999 + submissions.length);
  const total = Number(
    Object.values(seconds)
      .reduce((sum, part) => sum + part)
      .toFixed(2),
  );
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ ...seconds, total, peakMb, plantedOnTop: `${planted.length} of ${PLANTED}` }));
}

async function main([first, ...rest]: string[]): Promise<void> {
  if (first === '--measure') return measure(rest[0]);
  const table: Record<string, unknown> = {};
  for (const size of first === undefined ? ['300', '3000'] : [first, ...rest]) {
    const folder = mkdtempSync(path.join(tmpdir(), 'playmark-bench-'));
    try {
      await writeClass(folder, Number(size));
      for (const run of RUNS) {
        if (run === 'one changed') await writeClass(folder, Number(size), PLANTED);
        table[`${size}, ${run}`] = JSON.parse(
          execFileSync(process.execPath, [...process.execArgv, __filename, '--measure', folder], {
            encoding: 'utf8',
          }),
        );
      }
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
  console.table(table);
}

void main(process.argv.slice(2));
