import { count } from '../../basics/words';
import { CLOSE, LISTED, type Pair, type Party } from '../../similarity/similarity';
import { html, type Content, type Html } from './html';
import type { Links } from './links';
import { meter, percentage } from './page';

/** @param up The way from the page to the top of the report. */
export function partyView({ kind, id, name }: Party, links: Links, up = ''): Content {
  return html`${kind === 'student' ? html`<a href="${up}${links.student(id)}">${id}</a>` : id}
    <span class="faint">${name}</span>`;
}

export function pairRows(pairs: readonly Pair[], links: Links, up = ''): Html {
  const rowOf = (pair: Pair): Html =>
    html`<tr>
      <td>${partyView(pair.a, links, up)}</td>
      <td>${partyView(pair.b, links, up)}</td>
      <td class="number short">${percentage(pair.similarity)}${meter(pair.similarity)}</td>
      <td class="short">${pair.shared && html`<a href="${up}${links.pair(pair)}">Side by side</a>`}</td>
    </tr>`;
  return html`<div class="scroll" tabindex="0">
    <table>
      ${pairs.map(rowOf)}
    </table>
  </div>`;
}

export function pairsTables(pairs: readonly Pair[], links: Links): Content {
  const part = (title: string, some: readonly Pair[]): Content => {
    const shown = some.filter(({ shared }) => shared !== undefined);
    const close = some.filter(({ similarity }) => similarity >= CLOSE).length;
    const more = `${some.length - shown.length} more are in similarity.csv. In all, ${count(close, 'is', 'are')} at least ${percentage(CLOSE)} alike.`;
    return html`<h3>${title}</h3>
      ${some.length === 0 ? html`<p class="faint">None is ${percentage(LISTED)} alike.</p>` : pairRows(shown, links)}
      ${some.length > shown.length && html`<p class="faint">${more}</p>`}`;
  };
  return html`<p class="faint">
      A high figure is a reason to look, and proves nothing by itself. It never changes a mark.
    </p>
    ${part(
      'Between students',
      pairs.filter(({ b }) => b.kind !== 'reference'),
    )}
    ${part(
      'With the reference',
      pairs.filter(({ b }) => b.kind === 'reference'),
    )}`;
}
