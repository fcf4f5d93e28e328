import path from 'node:path';
import { csvText } from '../../basics/csv-text';
import { writeAtomically } from '../../basics/write-file';
import { groupBy } from '../../intake/layouts/hand-in';
import type { Submission } from '../../intake/submission';
import type { Similarity } from '../../similarity/similarity';
import type { Block } from '../blocks';
import type { ClassResult } from '../../store/class-result';
import { removeStale } from '../../basics/stale-files';
import { pageWriter } from '../stamp';
import { ATTACHMENT_NAME, writeAttachments } from './documents-view';
import { indexPage } from './index-page';
import { linksFor } from './links';
import { pairPage } from './pair-page';
import { studentPage } from './student-page';

export interface ReportSources {
  readonly result: ClassResult;
  readonly submissions: readonly Submission[];
  readonly similarity: Similarity;
  readonly moderation?: readonly Block[];
}

/** Writes `index.html`, the pages that it links to under `students/` and `pairs/`, and `similarity.csv`. */
export async function writeClassReport(
  out: string,
  { result, submissions, similarity, moderation = [] }: ReportSources,
): Promise<void> {
  const { assignment, students } = result;
  const { pairs } = similarity;
  const links = linksFor(students.map(({ id }) => id));
  const writePage = pageWriter(assignment);
  const work = new Map(submissions.map((submission) => [submission.id, submission]));
  const attention = groupBy(result.attention, ({ studentId }) => studentId);
  const sides = pairs.flatMap((pair) =>
    [pair.a, pair.b].filter(({ kind }) => kind === 'student').map(({ id }) => ({ id, pair })),
  );
  const likenesses = groupBy(sides, ({ id }) => id);

  const studentFiles = students.map(({ id }) => links.studentFile(id));
  for (const student of students) {
    const submission = work.get(student.id);
    const matters = (attention.get(student.id) ?? []).map(({ text }) => text);
    const alike = (likenesses.get(student.id) ?? []).slice(0, 3).map(({ pair }) => pair);
    const attachments = await writeAttachments(path.join(out, 'students'), submission?.documents ?? []);
    studentFiles.push(...attachments);
    const shown = alike.map(({ a, b, ...rest }) => [
      a.id,
      a.name,
      b.id,
      b.name,
      rest.similarity,
      rest.shared !== undefined,
    ]);
    writePage(
      path.join(out, 'students', links.studentFile(student.id)),
      [student, submission, matters, shown],
      () => studentPage({ assignment, student, submission, attention: matters, pairs: alike, links }),
    );
  }
  const top = pairs.filter(({ shared }) => shared !== undefined);
  for (const pair of top)
    writePage(path.join(out, 'pairs', links.pairFile(pair)), pair, () => pairPage(pair, assignment, links));

  writeAtomically(path.join(out, 'index.html'), indexPage(result, similarity, moderation, links));
  const rows = pairs.map(({ a, b, similarity: score }) => [a.id, b.id, score]);
  writeAtomically(
    path.join(out, 'similarity.csv'),
    csvText([['student_a', 'student_b', 'similarity'], ...rows]),
  );
  removeStale(path.join(out, 'students'), new RegExp(`\\.html$|${ATTACHMENT_NAME.source}`), studentFiles);
  removeStale(path.join(out, 'pairs'), /\.html$/, top.map(links.pairFile));
}
