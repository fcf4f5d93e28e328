import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import { citationsOf } from '../../similarity/citations';
import type { Lines, Match, Pair, Party, SharedLines } from '../../similarity/similarity';
import { linesText } from '../../marking/comments';
import { shortened } from '../excerpts';
import { codeListing, excerptListing } from './code-listing';
import { html, type Content } from './html';
import type { Links } from './links';
import { badge, htmlPage, list, percentage, section } from './page';
import { partyView } from './pairs-table';

const MOST_MATCHES = 20;
const MOST_LINES_OF_A_MATCH = 60;

/** Two works side by side: each passage that they share beside its match, and then the whole of both. */
export function pairPage({ a, b, similarity, shared }: Pair, assignment: Assignment, links: Links): string {
  const who = (party: Party): Content =>
    html`<section>
      <h2>${partyView(party, links, '../')}</h2>
      ${party.kind !== 'reference' && sources(party, assignment)}
    </section>`;
  const whole = (party: Party, side: keyof Match): Content =>
    html`<section>
      <h2>All the code of ${party.id}</h2>
      <div class="pane" tabindex="0">${files(party, side, shared?.[side] ?? [])}</div>
    </section>`;
  const unmarked =
    b.kind === 'reference'
      ? 'Starter code is not marked.'
      : 'Starter code is not marked, and nor is code that is common in the class.';
  return htmlPage({
    title: `${a.id} and ${b.id}: ${percentage(similarity)} alike`,
    above: html`<a href="../index.html#similarity">${assignment.title}</a>`,
    below: `Marked lines are in both, once names, comments, layout and order are set aside. ${unmarked}`,
    width: 'wide',
    body: html`<div class="beside">${who(a)}${who(b)}</div>
      ${section('matches', 'Which passage matches which', matchesView({ a, b }, shared?.matches ?? []))}
      <div class="beside">${whole(a, 'a')}${whole(b, 'b')}</div>`,
  });
}

function passageView({ id, files }: Party, side: keyof Match, { file, from, to }: Lines): Content {
  const lines = files[file]
    .split('\n', Math.min(to, from - 1 + MOST_LINES_OF_A_MATCH))
    .slice(from - 1)
    .map(shortened);
  const more = to - from + 1 - lines.length;
  return html`<div>
    <p>
      ${id}:
      <a href="#${side}${Object.keys(files).indexOf(file)}-${from}">${linesText({ file, from, to })}</a>
    </p>
    ${excerptListing({ file, from, lines })}
    ${more > 0 && html`<p class="faint">… and ${count(more, 'more line')}</p>`}
  </div>`;
}

function matchesView({ a, b }: Pick<Pair, 'a' | 'b'>, matches: readonly Match[]): Content {
  const views = matches.slice(0, MOST_MATCHES).map(
    (match, index) =>
      html`<details ${index < 3 && 'open'}>
        <summary>
          ${index + 1}. <code>${linesText(match.a)}</code> is like
          <code>${linesText(match.b)}</code>
        </summary>
        <div class="beside">${passageView(a, 'a', match.a)}${passageView(b, 'b', match.b)}</div>
      </details>`,
  );
  const rest = matches.length - views.length;
  return html`<p class="faint">The longest first.</p>
    ${views}
    ${rest > 0 && html`<p class="faint">${count(rest, 'shorter one is', 'shorter ones are')} only marked in the code below.</p>`}`;
}

function sources(party: Party, { materials }: Assignment): Content {
  const citations = citationsOf(party, materials.starter);
  const pdfs = party.documents
    .filter(({ format }) => format === 'pdf')
    .map(({ file }) => ` ${file} was not searched.`);
  return html`<p class="faint">
      ${citations.length === 0 ? 'No cited source was found.' : 'Sources cited:'}${pdfs}
    </p>
    ${list(citations.map(({ file, line, text }) => html`<code>${file}:${line}</code> ${text}`))}`;
}

function files(party: Party, side: keyof Match, shared: SharedLines): Content {
  return Object.entries(party.files)
    .map(([file, text], index) => ({
      file,
      text,
      anchor: `${side}${index}`,
      lines: shared.find((one) => one.file === file)?.lines ?? [],
    }))
    .sort((x, y) => y.lines.length - x.lines.length)
    .map(
      ({ file, text, anchor, lines }) =>
        html`<details ${lines.length > 0 && 'open'}>
          <summary>
            <code>${file}</code> ${lines.length > 0 && badge('warn', count(lines.length, 'shared line'))}
          </summary>
          ${codeListing(text, file, { anchor, marked: { as: 'shared', lines }, fold: lines.length > 0 })}
        </details>`,
    );
}
