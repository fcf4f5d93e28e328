import { count } from '../../basics/words';
import { listed } from '../../intake/work/file-names';
import { feedbackPage } from '../../reports/html/feedback-page';
import type { Page } from '../../reports/blocks';
import type { ZipEntry } from '../../basics/zip-bytes';
import type { Marked, Upload } from './upload';

/**
 * @param route What the LMS calls the place where this zip goes.
 * @param pathOf Where the LMS expects a student's file, if it can take one for them.
 */
export function feedbackZip(
  name: string,
  route: string,
  marked: readonly Marked[],
  pathOf: (one: Marked) => string | undefined,
  contentOf: (path: string, page: Page) => ReturnType<ZipEntry['content']> = (_, page) => feedbackPage(page),
): Upload {
  const entries = new Map<string, ZipEntry>();
  const unreachable: string[] = [];
  for (const one of marked) {
    // A group's file goes to every member, so it is sent only if it is true of them all.
    const path = one.groupAgrees === false ? undefined : pathOf(one);
    if (path === undefined) unreachable.push(one.student.id);
    else if (!entries.has(path)) entries.set(path, { path, content: () => contentOf(path, one.feedback()) });
  }
  const byHand =
    unreachable.length > 0
      ? [`The LMS cannot take feedback in bulk for ${listed(unreachable)}: send theirs from feedback/.`]
      : [];
  if (entries.size === 0) return { remarks: byHand };
  return {
    file: { name, content: [...entries.values()] },
    remarks: [`${count(entries.size, 'feedback file')}, for ${route}.`, ...byHand],
  };
}
