/** `1 test`, `2 tests`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** `a, b, c and 4 more`: all of them if there are no more than `most`, and otherwise the first `shown`. */
export function someOf(items: readonly string[], most = 3, shown = most): string {
  return listOf(items.length > most ? [...items.slice(0, shown), `${items.length - shown} more`] : items);
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
