import { isDeepStrictEqual } from 'node:util';
import { parseDocument, stringify, type Document } from 'yaml';
import { schemaComment } from '../settings-schema';

/** Settings by their path in assignment.yaml, such as `shape.source`. */
export type Found = Readonly<Record<string, unknown>>;

/** Without these, grading would stop or go wrong, so they come back even if they were removed. */
const NEEDED = ['together', 'voided'];

export function newSettings(title: string): string {
  return `${schemaComment}\n${stringify({ title })}`;
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && Object.keys(value ?? {}).length === 0;
}

/** What is found now, with what the instructor has added to or taken from what was found before. */
function merged(key: string, found: unknown, before: unknown, written: unknown): unknown {
  if (!Array.isArray(found))
    return written === undefined || isDeepStrictEqual(written, before) ? found : written;
  const [earlier, current] = [before, written].map((list) => [list ?? []].flat());
  const isIn = (list: unknown[], item: unknown): boolean =>
    list.some((other) => isDeepStrictEqual(other, item));
  const isRemoved = (item: unknown): boolean =>
    !NEEDED.includes(key) && isIn(earlier, item) && !isIn(current, item);
  const added = current.filter((item) => !isIn(earlier, item) && !isIn(found, item));
  return [...found.filter((item) => !isRemoved(item)), ...added];
}

/** assignment.yaml with what was found written into it. Every other setting, and every comment on one, stays. */
export function withFound(text: string, found: Found, before: Found = {}): string {
  const document: Document = parseDocument(text);
  const plain = document.toJS() ?? {};
  for (const [key, value] of Object.entries(found)) {
    const at = key.split('.');
    const written = at.reduce((outer, step) => outer?.[step], plain) ?? undefined;
    const wanted = merged(key, value, before[key], written);
    if (isDeepStrictEqual(wanted, written)) continue;
    // An empty list of helpers must be written, since the default is not empty.
    if (!isEmpty(wanted) || key === 'shape.testHelpers')
      document.setIn(at, document.createNode(wanted, { aliasDuplicateObjects: false }));
    else if (written !== undefined) document.deleteIn(at);
  }
  return document.toString({ lineWidth: 0, singleQuote: true });
}

export function withSetting(text: string, key: string, value: unknown): string {
  const document: Document = parseDocument(text);
  if (value === undefined) document.deleteIn(key.split('.'));
  else document.setIn(key.split('.'), value);
  return document.toString({ lineWidth: 0, singleQuote: true });
}
