import { z } from 'zod';
import { InputError } from '../../basics/input-error';
import { count } from '../../basics/words';
import { gradeClass } from '../grading/grade-class';
import { release } from '../release';
import type { Desk } from './desk';
import { BadChange, readChange, type Saved } from './typed';
import { requireInstructor, type Visitor } from './visitor';

const shape = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['issue-link', 'withdraw-link']), marker: z.string() }),
  z.object({ kind: z.literal('grade') }),
  z.object({ kind: z.literal('release'), partial: z.string().optional() }),
]);

async function noticeOf(
  { out, file, markers }: Desk,
  task: z.infer<typeof shape>,
): Promise<string | undefined> {
  switch (task.kind) {
    case 'issue-link':
      if (!markers.includes(task.marker)) throw new BadChange(`There is no marker called "${task.marker}".`);
      file.issueLink(task.marker);
      return undefined;
    case 'withdraw-link':
      file.withdrawLink(task.marker);
      return `That link no longer works. The marks of ${task.marker} stay.`;
    case 'grade': {
      const { students, attention } = await gradeClass({ out, again: true });
      const graded = students.filter(({ status }) => status === 'graded').length;
      const lead = `The reports are written, with ${count(graded, 'mark')} for ${count(students.length, 'student')}.`;
      const more = attention.length > 5 ? ['The class report has the rest.'] : [];
      return [
        lead,
        ...attention.slice(0, 5).map(({ studentId, text }) => (studentId ? `${studentId}: ${text}` : text)),
        ...more,
      ].join('\n');
    }
    case 'release':
      return (await release({ out, partial: task.partial !== undefined })).text;
  }
}

/** Does one of the instructor's jobs that is no judgement, and so is never sent twice: a link, a run or a release. */
export async function runTask(desk: Desk, visitor: Visitor, sent: unknown): Promise<Saved> {
  requireInstructor(visitor);
  try {
    return { notice: await noticeOf(desk, readChange(shape, sent)) };
  } catch (error) {
    throw error instanceof InputError ? new BadChange(error.message) : error;
  }
}
