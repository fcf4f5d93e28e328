import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { GradeOptions } from '../../src/app';
import { solution, tinyCourse } from '../course/tiny-course';
import { gradeWarm, noNegatives } from '../grade/class-of';
import { columnOf, readCsv, textOf } from '../grade/reports';
import { layouts } from '../intake/invented-class';

const students = [
  { id: '101', first: 'Ada', last: 'Okafor', files: { 'sums.ts': solution } },
  { id: '102', first: 'Bo', last: 'Pebblewick', files: { 'sums.ts': noNegatives } },
];

export const overrideOf = (marks: number) => `student_id,criterion,marks,reason\n102,add,${marks},Appeal\n`;

/** A course with a Moodle download, its tables and the output folder all inside it. */
export function project(files: Record<string, string> = {}) {
  const download = Object.entries(layouts.moodle.download(students));
  const root = tinyCourse({
    ...Object.fromEntries(download.map(([name, text]) => [`download/${name}`, text as string])),
    'roster.csv': layouts.moodle.roster(students),
    'overrides.csv': overrideOf(20),
    ...files,
  });
  const at = (name: string) => path.join(root, name);
  const options = {
    course: root,
    submissions: at('download'),
    roster: at('roster.csv'),
    overrides: at('overrides.csv'),
    out: at('marking'),
  };
  return {
    root,
    at,
    options,
    out: options.out,
    grade: (more: GradeOptions = {}) => gradeWarm({ ...options, ...more }),
  };
}

export function edit(file: string, from: string | RegExp, to: string) {
  const text = textOf(file);
  expect(text).toMatch(from);
  writeFileSync(file, text.replace(from, to));
}

/** The mark that each file of a release gives to one student. */
export function marksSent(folder: string, id: string) {
  const upload = path.join(folder, 'upload/moodle-grades.csv');
  const results = JSON.parse(readFileSync(path.join(folder, 'results.json'), 'utf8'));
  const inFeedback = (name: string) =>
    /([\d.]+) (?:out of|\/) 100/.exec(
      textOf(path.join(folder, 'feedback', name)).replace(/<[^>]*>/g, ''),
    )?.[1];
  return [
    columnOf(folder, 'mark')[id],
    results.students.find((student: { id: string }) => student.id === id).mark.mark,
    existsSync(upload) && readCsv(upload).find((row) => row.Identifier.endsWith(id))?.Grade,
    inFeedback(`${id}.md`),
    inFeedback(`${id}.html`),
  ].map(Number);
}
