import { differencesIn, progressOf, type Share } from '../../app/judging/moderation';
import { count } from '../../basics/words';
import { html, type Content } from '../../reports/html/html';
import { figures, list, meter, section } from '../../reports/html/page';
import { readReleases } from '../../store/releases';
import { deskPage, field, form, live, type Asked } from './shell';

function shareView({ marked, of }: Share): Content {
  return of > 0 && html`${marked} / ${of}${meter(marked / of)}`;
}

function markerView({ desk }: Asked, marker: string, index: number): Content {
  const { first, second, mean } = progressOf(desk, marker);
  const link = desk.file.links().find((each) => each.marker === marker);
  const scaling = desk.book.scalings.get(marker);
  const linkForm = link
    ? form('tasks', { kind: 'withdraw-link', marker }, [
        html`<label class="long-field"
          >Their secret link <input readonly data-address="../${link.secret}/"
        /></label>`,
        html`<button>Withdraw the link</button>`,
      ])
    : form('tasks', { kind: 'issue-link', marker }, html`<button>Make a link for ${marker}</button>`);
  const progress = figures([
    ['Marked', shareView(first)],
    ['Marked second', shareView(second)],
    ['Their mean, unscaled', mean !== undefined && `${mean.toFixed(1)}%`],
  ]);
  return section(`marker${index}`, marker, [
    live(`progress${index}`, progress),
    live(`link${index}`, linkForm),
    live(
      `scaling${index}`,
      form('rulings', { kind: 'scaling', marker }, [
        field('Multiply marks by', 'factor', scaling?.factor ?? 1),
        field('Reason, which students see', 'reason', scaling?.reason, 'long'),
        html`<button>Scale</button>`,
      ]),
    ),
  ]);
}

function classView({ desk }: Asked): Content {
  const statuses = desk.marked.students.map((student) => desk.seenBy({}, student).mark().status);
  const having = (...wanted: string[]): number => statuses.filter((status) => wanted.includes(status)).length;
  const { uncopied } = desk.marked;
  return [
    figures([
      ['Have a mark', having('graded')],
      ['Waiting for marks', html`<a href="students">${having('pending')}</a>`],
      ['Differences to settle', html`<a href="differences">${differencesIn(desk).length}</a>`],
      ['Not handed in', having('missing') || false],
      ['Could not be graded', having('unreadable', 'error') || false],
    ]),
    uncopied.length > 0 &&
      html`<p class="notice">
        The desk has no copy of the work of ${count(uncopied.length, 'student')}, such as ${uncopied[0]}.
        Grade the whole class.
      </p>`,
  ];
}

function releaseView({ desk }: Asked): Content {
  const unwritten = desk.book.last - (desk.marked.head.deskEntries ?? 0);
  const state =
    unwritten > 0
      ? `${count(unwritten, 'change is', 'changes are')} saved here, and not in marks.csv or the feedback yet.`
      : 'marks.csv and the feedback have every change.';
  const releases = readReleases(desk.out).map(({ name }) => `Released to releases/${name}`);
  return [
    live(
      'written',
      html`<p>${state}</p>
        ${list(releases)}`,
    ),
    form(
      'tasks',
      { kind: 'grade' },
      html`<button>Grade again</button>
        <span class="faint">Reads new work and worksheets, and writes the reports.</span>`,
    ),
    form(
      'tasks',
      { kind: 'release' },
      html`<button class="button">Release</button>
        <label><input type="checkbox" name="partial" /> Even if some students have no mark</label>`,
    ),
    html`<p class="faint">
      Releasing writes the changes, and keeps a dated copy of the marks and feedback for you to send.
    </p>`,
  ];
}

/** The instructor's first page. */
export function overviewPage(asked: Asked): string {
  const { markers } = asked.desk;
  const alone = html`<p>
    You are the only marker. To share the work, list <code>markers:</code> in assignment.yaml and grade again.
  </p>`;
  return deskPage(asked, {
    title: 'Overview',
    bar: html`<a id="next" class="button" href="next">Next unmarked <kbd>n</kbd></a>`,
    body: [
      section('class', 'The class', [live('statuses', classView(asked)), markers.length === 0 && alone]),
      html`<div class="beside">${markers.map((marker, index) => markerView(asked, marker, index))}</div>`,
      section('release', 'Release', releaseView(asked)),
    ],
  });
}
