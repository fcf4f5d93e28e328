// Reads a download and a roster, marks everybody from fixed evidence, and makes the uploads, all in memory.
import { parse } from 'csv-parse/sync';
import { fromBufferPromise } from 'yauzl';
import type { Extension } from '../../src/course/extensions';
import { makeUploads } from '../../src/lms/make-uploads';
import { gatherCases } from '../../src/marking/gather-cases';
import { markSubmission } from '../../src/marking/mark-submission';
import { StudentDirectory } from '../../src/marking/student-directory';
import { tiles } from '../intake/invented-class';
import type { Packed } from '../intake/packing';
import { readZipped } from '../intake/read';
import { evidenceOf, resultOf } from '../reports/html/results';

export const assignment = tiles('deadline: 2026-03-16 12:00\nlate: { marksPerDay: 5 }\n');

interface Options {
  column?: string;
  /** Which of the four tests everybody passes. */
  passes?: string;
  earlier?: ReadonlyMap<string, Uint8Array>;
  extensions?: Pick<Extension, 'student' | 'until'>[];
}

export async function roundTrip(download: Packed, roster?: string, options: Options = {}) {
  const intake = await readZipped(assignment, download, roster);
  const extensions = (options.extensions ?? []).map((one) => ({
    ...one,
    file: 'e.csv',
    line: 2,
    reason: '',
  }));
  const directory = new StudentDirectory(intake.submissions);
  const { cases } = gatherCases(
    intake.submissions,
    { sheets: [], overrides: [], extensions },
    directory,
    () => '',
  );
  const evidence = evidenceOf(options.passes ?? '1111');
  const students = intake.submissions.map((one) => ({
    ...resultOf(assignment, one, evidence),
    ...markSubmission(
      assignment,
      one,
      cases.get(one.id)!,
      one.state === 'received' ? ({ kind: 'examined', evidence } as any) : undefined,
    ),
  }));
  const { files, lines } = await makeUploads({
    result: { assignment, students, attention: [] },
    intake,
    column: options.column,
    earlier: (path) => options.earlier?.get(path),
  });
  const file = (ending: RegExp) => [...files].find(([path]) => ending.test(path))?.[1];
  const [grades, feedback] = [file(/-grades\./), file(/-feedback\.zip$/)];
  const feedbackPaths = [];
  if (feedback)
    for await (const entry of (await fromBufferPromise(Buffer.from(feedback))).eachEntry())
      feedbackPaths.push(entry.fileName);
  return {
    intake,
    files,
    feedbackPaths,
    marks: students.map(({ id, mark }) => ({ id, ...mark })),
    lines: lines.join('\n'),
    rows: grades && (parse(Buffer.from(grades), { bom: true }) as string[][]),
  };
}
