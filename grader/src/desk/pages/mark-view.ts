import { signed } from '../../marking/given-marks';
import type { Mark } from '../../marking/mark';
import { soFar } from '../../reports/feedback/so-far';
import { html, type Html } from '../../reports/html/html';
import { badge } from '../../reports/html/page';

/** `64 (B)`, `52 so far` or `missing`. */
export function markText(mark: Mark): string {
  if (mark.mark !== undefined) return `${mark.mark}${mark.grade ? ` (${mark.grade})` : ''}`;
  return mark.status === 'pending' ? `${soFar(mark)} so far` : mark.status;
}

/** The mark, with all that stands between the criteria and it. */
export function markView(mark: Mark, total: number): Html {
  const { status, ceiling, caps, raw, adjustment, latePenalty, grade } = mark;
  if (mark.criteria.length === 0) return html`<p class="mark">No mark: ${status}</p>`;
  const isHeld = (raw ?? soFar(mark)) + (adjustment?.marks ?? 0) > (ceiling ?? total);
  return html`<p class="mark">
    <b>${mark.mark ?? soFar(mark)}</b> / ${total} ${status === 'graded' ? grade : 'so far'}
    <span title="${caps[0]?.reason}"
      >${badge(isHeld ? 'warn' : 'plain', `ceiling ${ceiling ?? 'not known yet'}`)}</span
    >
    ${adjustment && badge('plain', `adjusted ${signed(adjustment.marks)}`)}
    ${Boolean(latePenalty) && badge('bad', `late -${latePenalty}`)}
  </p>`;
}

/** `interview_design` reads as `Interview: design`. */
export function columnTitle(scheme: readonly { id: string; title: string }[], name: string): string {
  return (
    scheme.find(({ id }) => id === name)?.title ??
    name.replace(/^interview_?/, 'Interview: ').replace(/: $/, '')
  );
}
