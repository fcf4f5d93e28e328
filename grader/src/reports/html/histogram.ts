import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import type { Mark } from '../../marking/mark';
import { mean, median } from '../../basics/statistics';
import { html, type Content } from './html';
import { figures } from './page';

const BINS = 10;
const TALLEST_PX = 140;

/** What a pending student has so far, from the criteria that have marks. */
function marksSoFar({ criteria }: Mark): number {
  return rounded(criteria.reduce((sum, { marks }) => sum + (marks ?? 0), 0));
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The spread of final marks, with pending students' marks so far drawn on top. */
export function histogram(marks: readonly Mark[], { total, policy }: Assignment): Content {
  const final = marks.flatMap(({ mark }) => mark ?? []).sort((a, b) => a - b);
  const pending = marks.filter(({ status }) => status === 'pending').map(marksSoFar);
  const binOf = (mark: number): number => Math.min(BINS - 1, Math.floor((mark * BINS) / total + 1e-9));
  const bins = Array.from({ length: BINS }, (_, bin) =>
    [final, pending].map((some) => some.filter((mark) => binOf(mark) === bin).length),
  );
  const tallest = Math.max(1, ...bins.map(([done, waiting]) => done + waiting));
  const bar = (students: number, kind: string): Content =>
    students > 0 &&
    html`<i
      class="${kind}"
      style="height:${Math.max(2, Math.round((students / tallest) * TALLEST_PX))}px"
    ></i>`;
  const columns = bins.map(([done, waiting], bin) => {
    const from = rounded((bin * total) / BINS);
    const range =
      bin === BINS - 1 ? `${from} to ${total}` : `${from} to under ${rounded(((bin + 1) * total) / BINS)}`;
    const failing = ((bin + 1) * 100) / BINS <= (policy.passMark ?? 0);
    return html`<li class="${failing && 'failing'}" title="${count(done + waiting, 'student')}: ${range}">
      <div><b>${done + waiting || ''}</b>${bar(waiting, 'so-far')}${bar(done, '')}</div>
      ${from}+
    </li>`;
  });
  return html`${final.length > 0 && spread(final)}
    <ol class="histogram">
      ${columns}
    </ol>
    ${pending.length > 0 && html`<p class="faint">Hatched: the marks so far of ${count(pending.length, 'pending student')}.</p>`}`;
}

function spread(sorted: readonly number[]): Content {
  return figures([
    ['Median', rounded(median(sorted))],
    ['Mean', rounded(mean(sorted))],
    ['Lowest', sorted[0]],
    ['Highest', sorted.at(-1)],
  ]);
}
