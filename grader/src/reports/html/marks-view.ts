import type { Files } from '../../basics/files';
import type { Assignment } from '../../course/assignment';
import type { CriterionMark, Mark, UnsentComment } from '../../marking/mark';
import { signed } from '../../marking/given-marks';
import { placesIn } from '../excerpts';
import { ceilingBlocks } from '../feedback/arithmetic';
import { adjustmentText, itemTexts } from '../feedback/markers-words';
import { unsentText } from '../unsent-comment';
import { blocksView, proseView } from './blocks-view';
import { lineLink } from './code-view';
import { criterionAnchor } from './failures-view';
import { html, type Content } from './html';
import { figures, list, meter } from './page';

function unsentView(comments: readonly UnsentComment[] = []): Content {
  return comments.map((comment) => html`<div class="faint">${proseView(unsentText(comment))}</div>`);
}

function commentView(text: string, files: Files): Content {
  const links = placesIn(text, files).map(
    ({ file, from }) => html` ${lineLink(files, { file, line: from })}`,
  );
  return [proseView(text), links.length > 0 && html`<p class="faint">It names${links}</p>`];
}

/**
 * A mark, and every step to it, for staff.
 * @param detailed The criteria that `failuresView` has something for, further down the page.
 */
export function marksView(
  assignment: Assignment,
  mark: Mark,
  files: Files,
  detailed?: ReadonlySet<string>,
): Content {
  const rowOf = (shown: CriterionMark): Content => {
    const { id, title, marks, outOf, working, comment, unsentComments } = shown;
    return html`<tr>
      <td>${detailed?.has(id) ? html`<a href="#${criterionAnchor(assignment, id)}">${title}</a>` : title}</td>
      <td class="number short ${marks !== outOf && 'lost'}">
        ${marks ?? '?'} / ${outOf}${meter((marks ?? 0) / outOf)}
      </td>
      <td>
        <span class="faint">${working.join('. ')}</span>
        ${list(itemTexts(shown))}${comment !== undefined && commentView(comment, files)}
        ${unsentView(unsentComments)}
      </td>
    </tr>`;
  };
  const [adjustment, ceiling] = [adjustmentText(mark), ceilingBlocks(mark)];
  const onLines = (mark.lineComments ?? []).map(
    ({ file, from, text }) =>
      html`<p>${lineLink(files, { file, line: from })}</p>
        ${proseView(text)}`,
  );
  return html`${figures([
      ['Mark', mark.mark !== undefined && `${mark.mark} / ${assignment.total}`],
      ['Grade', mark.grade],
      ['Raw', mark.raw !== mark.mark && mark.raw],
      ['Adjustment', mark.adjustment && signed(mark.adjustment.marks)],
      ['Ceiling', mark.caps.length > 0 && mark.ceiling],
      ['Late penalty', mark.latePenalty || undefined],
    ])}
    <p>${adjustment}</p>
    <table class="criteria">
      ${mark.criteria.map(rowOf)}
    </table>
    ${mark.comments.map((comment) => commentView(comment, files))} ${unsentView(mark.unsentComments)}
    ${
      onLines.length > 0 &&
      html`<h3>Comments on the code</h3>
        ${onLines}`
    }
    ${
      ceiling.length > 0 &&
      html`<h3>Ceiling</h3>
        ${blocksView(ceiling)}`
    }
    ${
      mark.working.length > 0 &&
      html`<h3>From the criteria to the mark</h3>
        ${list([mark.lateness ?? [], mark.working].flat())}`
    }`;
}
