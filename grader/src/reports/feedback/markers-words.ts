import type { Files } from '../../basics/files';
import type { Assignment } from '../../course/assignment';
import { linesText } from '../../marking/comments';
import { signed } from '../../marking/given-marks';
import type { CriterionMark, Mark } from '../../marking/mark';
import { list, paragraph, section, type Block } from '../blocks';
import { excerptOf, placesIn } from '../excerpts';

/** A comment, and under it the student's lines at each place that it names. */
export function commentBlocks(markdown: string | undefined, files: Files): Block[] {
  if (markdown === undefined) return [];
  const cited = placesIn(markdown, files).flatMap(({ file, from, to }) =>
    excerptOf(files, file, from, to).flatMap((lines) => [
      paragraph(`${linesText({ file, from, to })}:`),
      lines,
    ]),
  );
  return [{ kind: 'prose', markdown }, ...cited];
}

/** Each comment on some lines, beside those lines. */
export function lineCommentBlocks({ lineComments = [] }: Mark, files: Files): Block[] {
  return lineComments.flatMap(({ file, from, to, text }): Block[] => {
    const [code, words] = [excerptOf(files, file, from, to), [{ kind: 'prose', markdown: text } as const]];
    const heading: Block = { kind: 'heading', level: 3, text: linesText({ file, from, to }) };
    return code.length > 0 ? [heading, { kind: 'beside', code, words }] : [heading, ...words];
  });
}

export function itemTexts({ items = [] }: Pick<CriterionMark, 'items'>): string[] {
  return items.map(({ text, marks }) => (marks === 0 ? text : `${text} (${signed(marks)})`));
}

export function adjustmentText({ adjustment }: Mark): string | undefined {
  return adjustment && `Adjusted by the instructor (${signed(adjustment.marks)}): ${adjustment.reason}`;
}

export function appealBlocks({ policy: { appeal } }: Assignment): Block[] {
  return section('How to appeal', appeal === undefined ? [] : [{ kind: 'prose', markdown: appeal }]);
}

/** All that people wrote for a student, and nothing that a check found. */
export function markersWords(assignment: Assignment, mark: Mark, files: Files): Block[] {
  const adjustment = adjustmentText(mark);
  return [
    ...(adjustment === undefined ? [] : [paragraph(adjustment)]),
    ...mark.comments.flatMap((text) => commentBlocks(text, files)),
    ...mark.criteria.flatMap((shown) =>
      section(shown.title, [...list(itemTexts(shown)), ...commentBlocks(shown.comment, files)]),
    ),
    ...lineCommentBlocks(mark, files),
    ...appealBlocks(assignment),
  ];
}
