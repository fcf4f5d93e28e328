import { terminalSafe } from '../../basics/terminal-text';

/** Markup that is known to be safe. Plain strings never are. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Control characters and the marks that reverse text are spelt out too, so that what is seen is what was written. */
export function escapeHtml(text: string): string {
  return terminalSafe(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === 'object') return content.map(markupOf).join('');
  return content === false || content === undefined ? '' : escapeHtml(String(content));
}

const compacted = new WeakMap<TemplateStringsArray, string[]>();

/** A template whose values are all escaped, unless they are `Html` already. Attributes must be in quotation marks. */
export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  const parts = compacted.get(template) ?? template.map((part) => part.replace(/\s*\n\s*/g, '\n'));
  compacted.set(template, parts);
  return new Html(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));
}

/** A link to a file, from the names that lead to it. No name can turn it into another kind of address. */
export function linkTo(...names: string[]): string {
  return names.map((name) => encodeURIComponent(Buffer.from(name).toString())).join('/');
}
