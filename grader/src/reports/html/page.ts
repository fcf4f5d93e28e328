import { createHash } from 'node:crypto';
import { builtText } from '../../basics/built';
import { html, Html, type Content } from './html';

export interface PageParts {
  readonly title: string;
  /** A line above the title, such as a link back. */
  readonly above?: Content;
  /** A line under the title. */
  readonly below?: Content;
  readonly body: Content;
  readonly width?: 'narrow' | 'medium' | 'wide';
  /** Adds the script that sorts each `table.sortable` and searches the one that `input[data-search]` names. */
  readonly interactive?: boolean;
}

const style = new Html(
  `<style>${builtText('reports/html/page.css').replace(/\/\*.*?\*\/|\n\s*/gs, ' ')}</style>`,
);
const script = builtText('reports/html/tables.browser.js');
const scriptHash = createHash('sha256').update(script).digest('base64');

/** A whole page in one file. Its policy lets it load only pictures from beside it, and run no script but Playmark's own. */
export function htmlPage({ title, above, below, body, width, interactive }: PageParts): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data: file: 'self'; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta
          http-equiv="Content-Security-Policy"
          content="${policy}${interactive && `; script-src 'sha256-${scriptHash}'`}"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="referrer" content="no-referrer" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${style}
      </head>
      <body class="${width}">
        <header>
          ${above !== undefined && html`<p class="above">${above}</p>`}
          <h1>${title}</h1>
          ${below !== undefined && html`<p class="below">${below}</p>`}
        </header>
        <main>${body}</main>
        ${interactive && new Html(`<script>${script}</script>`)}
      </body>
    </html> `.markup;
}

export function section(id: string, title: string, body: Content): Html {
  return html`<section id="${id}">
    <h2>${title}</h2>
    ${body}
  </section>`;
}

export function badge(tone: 'good' | 'warn' | 'bad' | 'plain', text: string): Html {
  return html`<span class="badge ${tone}">${text}</span>`;
}

/** @param share From 0 to 1. */
export function meter(share: number): Html {
  const percent = Math.round(Math.min(1, Math.max(0, share || 0)) * 100);
  return html`<span class="meter"><i style="width:${percent}%"></i></span>`;
}

export function percentage(share: number): string {
  // Rounding must not turn "all but one" into 100%, or "one" into 0%.
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`;
}

export function list(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

export function sortableHeading(title: string, kind?: 'number' | 'number turned', hint?: string): Html {
  return html`<th class="${kind}" title="${hint}"><button>${title}</button></th>`;
}

export function figures(values: readonly (readonly [label: string, value: Content])[]): Html {
  const shown = values.filter(([, value]) => value !== undefined && value !== false);
  return html`<dl class="figures">
    ${shown.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
