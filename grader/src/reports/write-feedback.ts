import { rmSync } from 'node:fs';
import path from 'node:path';
import { distinctFileNames } from '../basics/file-name';
import { writeAtomically } from '../basics/write-file';
import type { ClassResult } from '../store/class-result';
import { feedbackFor } from './feedback';
import { feedbackPage } from './html/feedback-page';
import { toMarkdown } from './markdown';
import { pageWriter } from './stamp';

/** @param earlierIds The students of the last run. The feedback of any who have gone is removed. */
export function writeFeedback(
  folder: string,
  { assignment, students }: ClassResult,
  earlierIds: readonly string[],
): void {
  const names = distinctFileNames(students.map(({ id }) => id));
  for (const [id, name] of distinctFileNames(earlierIds)) {
    if (names.get(id) === name) continue;
    for (const extension of ['md', 'html'])
      rmSync(path.join(folder, `${name}.${extension}`), { force: true });
  }
  const writePage = pageWriter('feedback');
  for (const student of students) {
    const page = feedbackFor(assignment, student);
    const file = path.join(folder, names.get(student.id) ?? '');
    writeAtomically(`${file}.md`, toMarkdown(page));
    writePage(`${file}.html`, page, () => feedbackPage(page));
  }
}
