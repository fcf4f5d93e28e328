import type { Assignment } from '../../course/assignment';
import { count } from '../../basics/words';
import { citationsOf } from '../../similarity/citations';
import type { Pair, Party, SharedLines } from '../../similarity/similarity';
import { codeListing } from './code-listing';
import { html, type Content } from './html';
import type { Links } from './links';
import { badge, htmlPage, list, percentage } from './page';
import { partyView } from './pairs-table';

/** Two works side by side, with the lines that they share marked. */
export function pairPage({ a, b, similarity, shared }: Pair, assignment: Assignment, links: Links): string {
  const side = (party: Party, lines: SharedLines = []): Content =>
    html`<section>
      <h2>${partyView(party, links, '../')}</h2>
      ${party.kind !== 'reference' && sources(party, assignment)}
      <div class="pane">${files(party, lines)}</div>
    </section>`;
  return htmlPage({
    title: `${a.id} and ${b.id}: ${percentage(similarity)} alike`,
    above: html`<a href="../index.html#similarity">${assignment.title}</a>`,
    below:
      'Marked lines are in both, once names, comments, layout and order are set aside. Starter code is not marked.',
    width: 'wide',
    body: html`<div class="beside">${side(a, shared?.a)}${side(b, shared?.b)}</div>`,
  });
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

function files(party: Party, shared: SharedLines): Content {
  return Object.entries(party.files)
    .map(([file, text]) => ({ file, text, lines: shared.find((one) => one.file === file)?.lines ?? [] }))
    .sort((x, y) => y.lines.length - x.lines.length)
    .map(
      ({ file, text, lines }) =>
        html`<details ${lines.length > 0 && 'open'}>
          <summary>
            <code>${file}</code> ${lines.length > 0 && badge('warn', count(lines.length, 'shared line'))}
          </summary>
          ${codeListing(text, file, { marked: { as: 'shared', lines }, fold: lines.length > 0 })}
        </details>`,
    );
}
