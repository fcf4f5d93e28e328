import { historyOf, type Step } from '../../app/judging/history';
import type { Student } from '../../app/judging/marked-class';
import { isInstructor } from '../../app/judging/visitor';
import { formatTime } from '../../basics/dates';
import { linesText } from '../../marking/comments';
import { signed } from '../../marking/given-marks';
import { html } from '../../reports/html/html';
import { badge, list, section } from '../../reports/html/page';
import { standingText } from '../../store/changes';
import { readReleases } from '../../store/releases';
import { markText } from './mark-view';
import { deskPage, nameOf, titleOf, type Asked } from './shell';

function whatWasDone({ entry, item }: Step, zone: string): string {
  const why = 'reason' in entry && entry.reason ? ` (${entry.reason})` : '';
  switch (entry.kind) {
    case 'value':
      return entry.value === null ? `Cleared ${entry.criterion}` : `Gave ${entry.criterion} ${entry.value}`;
    case 'item':
      return `${entry.applied ? 'Applied' : 'Took off'} "${item ?? entry.item}" in ${entry.criterion}`;
    case 'comment':
    case 'line-comment': {
      const subject =
        ('criterion' in entry ? entry.criterion : entry.place && linesText(entry.place)) || 'the whole work';
      return entry.text === ''
        ? `Removed the comment on ${subject}`
        : `Commented on ${subject}: ${entry.text}`;
    }
    case 'adjustment':
      return entry.marks === null
        ? 'Took back the adjustment'
        : `Adjusted the mark by ${signed(entry.marks)}${why}`;
    case 'override':
      return entry.marks === null
        ? `Took back the override of ${entry.criterion}`
        : `Set ${entry.criterion} to ${entry.marks}${why}`;
    case 'extension':
      if (entry.until === null) return 'Took back the extension';
      return entry.until === 'waived'
        ? `Waived lateness${why}`
        : `Extended to ${formatTime(entry.until, zone)}${why}`;
    case 'rubric-item':
      return `Made "${entry.text}" worth ${signed(entry.marks)} in ${entry.criterion}`;
    case 'scaling':
      return `Scaled the marks of ${entry.marker} by ${entry.factor}${why}`;
    case 'tolerance':
      return `Set the tolerance to ${entry.marks}`;
  }
}

export function historyPage(asked: Asked, student: Student): string {
  const { desk, visitor } = asked;
  const { timezone } = desk.assignment.policy;
  const rows = historyOf(desk, visitor, student).map((step) => {
    const { entry, mark } = step;
    const isOld = 'fingerprint' in entry && entry.fingerprint !== student.facts.fingerprint;
    return html`<tr>
      <td>
        ${nameOf({ marker: entry.by })}<br /><span class="faint">${formatTime(entry.time, timezone)}</span>
      </td>
      <td>
        <span class="as-typed">${whatWasDone(step, timezone)}</span> ${isOld && badge('warn', 'earlier work')}
      </td>
      <td class="number">${!isOld && markText(mark)}</td>
    </tr>`;
  });
  const sent = (isInstructor(visitor) ? readReleases(desk.out) : []).flatMap(({ name, students }) =>
    students.filter(({ id }) => id === student.id).map((standing) => `${name}: ${standingText(standing)}`),
  );
  const table = html`<table>
    <thead>
      <tr>
        <th>Who</th>
        <th>What</th>
        <th class="number">Mark</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
  return deskPage(asked, {
    title: titleOf(asked, student),
    bar: html`<a href="./">Back to the work</a>`,
    body: [
      section(
        'history',
        'History of this mark',
        rows.length > 0 ? table : html`<p>Nothing has been done at the desk yet.</p>`,
      ),
      sent.length > 0 && section('released', 'Released', list(sent)),
    ],
  });
}
