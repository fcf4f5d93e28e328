import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readTree } from '../../../src/basics/folders';
import { playmark } from '../../support/playmark';
import { scratchFolder, writeFiles } from '../../support/scratch';
import { modelReport, samples } from './samples';

const work = { ...samples, 'basic-fair': samples.basic };
/** Everyone has full manual marks, but for the lowest marks of the second level of each descriptor. */
const manualMarks = (id: string) => (id === 'basic-fair' ? '10,5,5' : '16,8,8');
const PDF = '%PDF-1.4\n% The report of a made-up student.\n%%EOF\n';

let out: string;
let rows: Record<string, Record<string, string>>;

beforeAll(async () => {
  const sheet = Object.keys(work).map((id) => `${id},${manualMarks(id)}\n`);
  const cwd = scratchFolder({ 'manual.csv': `student_id,design,report,quality\n${sheet.join('')}` });
  for (const [id, files] of Object.entries(work)) {
    const report = id === 'intermediate' ? { 'report.pdf': PDF } : { 'report.md': modelReport };
    writeFiles(path.join(cwd, 'class', id), { ...files, ...report });
  }
  const run = await playmark(
    ['grade', 'class', '--assignment', 'sheepdog', '--manual', 'manual.csv', '--out', 'out', '--jobs', '1'],
    { cwd },
  );
  expect(run).toMatchObject({ status: 0 });
  out = path.join(cwd, 'out');
  const table: Record<string, string>[] = parse(readFileSync(path.join(out, 'marks.csv')), {
    columns: true,
    bom: true,
  });
  rows = Object.fromEntries(table.map((row) => [row.student_id, row]));
});

test.each([
  ['basic', 49],
  ['intermediate', 69],
  ['advanced', 100],
])('work that stops at the %s tier is capped at %i', (id, ceiling) => {
  expect([rows[id].ceiling, rows[id].mark].map(Number)).toEqual([ceiling, ceiling]);
});

test('work that stops at a tier earns every test of that tier, and none of the next', () => {
  const tested = (id: string) =>
    Number(rows[id].raw) -
    ['types', 'style', 'classes', 'libraries', 'design', 'report', 'quality'].reduce(
      (sum, column) => sum + Number(rows[id][column]),
      0,
    );
  expect(tested('basic')).toBeCloseTo(22);
  expect(tested('intermediate')).toBeCloseTo(44);
});

test('good basic-only work earns at least 40', () => {
  expect(Number(rows['basic-fair'].mark)).toBeGreaterThanOrEqual(40);
});

test('advanced work on a broken basic tier stays at 49', () => {
  expect(Number(rows['broken-basic'].raw)).toBeGreaterThan(85);
  expect(Number(rows['broken-basic'].mark)).toBe(49);
});

test('a perfect game in one class cannot pass', () => {
  expect([rows['one-class'].raw, rows['one-class'].mark].map(Number)).toEqual([99, 39]);
});

test('a report reaches the marker, as Markdown or as PDF', () => {
  const written = Object.values(readTree(out, (name) => name !== 'results.json'));
  expect(written).toContain(PDF);
  expect(written.some((text) => text.includes('No fact is stored twice.'))).toBe(true);
});
