import { distinctFileNames } from '../basics/file-name';
import type { Submission } from '../intake/submission';
import type { ClassResult } from '../store/class-result';
import type { ReportFile } from '../store/run-writer';
import { quotableFiles } from './excerpts';
import { feedbackFor } from './feedback';
import { feedbackPage } from './html/feedback-page';
import { toMarkdown } from './markdown';
import { stamper } from './stamp';

/** The files that hold the feedback of a class with these ids. */
export function feedbackPaths(ids: readonly string[]): string[] {
  return [...distinctFileNames(ids).values()].flatMap((name) => [
    `feedback/${name}.md`,
    `feedback/${name}.html`,
  ]);
}

export function* feedbackFiles(
  { assignment, students }: ClassResult,
  scripts: readonly Submission[],
): Generator<ReportFile> {
  const names = distinctFileNames(students.map(({ id }) => id));
  const work = new Map(scripts.map((script) => [script.id, script]));
  const stampOf = stamper('feedback');
  for (const student of students) {
    const page = feedbackFor(assignment, { ...student, files: quotableFiles(work.get(student.id)) });
    const stem = `feedback/${names.get(student.id)}`;
    yield { path: `${stem}.md`, draw: () => toMarkdown(page) };
    yield { path: `${stem}.html`, stamp: stampOf(page), draw: () => feedbackPage(page) };
  }
}
