import { csvText } from '../../basics/csv-text';
import { groupBy } from '../../intake/layouts/hand-in';
import type { Submission } from '../../intake/submission';
import type { Similarity } from '../../similarity/similarity';
import type { Block } from '../blocks';
import type { ClassResult } from '../../store/class-result';
import type { ReportFile } from '../../store/run-writer';
import { stamper } from '../stamp';
import { attachmentFiles } from './documents-view';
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

/** `index.html`, the pages that it links to under `students/` and `pairs/`, and `similarity.csv`. */
export function* classReportFiles({
  result,
  submissions,
  similarity,
  moderation = [],
}: ReportSources): Generator<ReportFile> {
  const { assignment, students } = result;
  const { pairs } = similarity;
  const links = linksFor(students.map(({ id }) => id));
  const stampOf = stamper(assignment);
  const work = new Map(submissions.map((submission) => [submission.id, submission]));
  const attention = groupBy(result.attention, ({ studentId }) => studentId);
  const sides = pairs.flatMap((pair) =>
    [pair.a, pair.b].filter(({ kind }) => kind === 'student').map(({ id }) => ({ id, pair })),
  );
  const likenesses = groupBy(sides, ({ id }) => id);

  for (const student of students) {
    const submission = work.get(student.id);
    const matters = (attention.get(student.id) ?? []).map(({ text }) => text);
    const alike = (likenesses.get(student.id) ?? []).slice(0, 3).map(({ pair }) => pair);
    yield* attachmentFiles('students', submission?.documents ?? []);
    const shown = alike.map(({ a, b, ...rest }) => [
      a.id,
      a.name,
      b.id,
      b.name,
      rest.similarity,
      rest.shared !== undefined,
    ]);
    yield {
      path: `students/${links.studentFile(student.id)}`,
      stamp: stampOf([student, submission, matters, shown]),
      draw: () => studentPage({ assignment, student, submission, attention: matters, pairs: alike, links }),
    };
  }
  for (const pair of pairs.filter(({ shared }) => shared !== undefined))
    yield {
      path: `pairs/${links.pairFile(pair)}`,
      stamp: stampOf(pair),
      draw: () => pairPage(pair, assignment, links),
    };

  yield { path: 'index.html', draw: () => indexPage(result, similarity, moderation, links) };
  const rows = pairs.map(({ a, b, similarity: score }) => [a.id, b.id, score]);
  yield { path: 'similarity.csv', draw: () => csvText([['student_a', 'student_b', 'similarity'], ...rows]) };
}
