import { listOf } from '../../basics/words';

/** Canvas's `-1` or `-<uuid>` and a browser's ` (1)`, before the whole run of extensions or before the last. */
const DUPLICATE_SUFFIX =
  /(?:-\d{1,3}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d{1,3}\)){1,2}(?=(?:\.[a-z]+){1,3}$)/i;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** What a path may have been meant as, in lower case, the closer guess first. */
export function spellingsOf(path: string): string[] {
  const lower = path.toLowerCase();
  const stripped = lower.replace(DUPLICATE_SUFFIX, '');
  return stripped === lower ? [lower] : [lower, stripped];
}

export function isTypeScript(name: string): boolean {
  return /\.ts$/i.test(name);
}

export function isTestName(name: string): boolean {
  return spellingsOf(name).some((spelling) => /\.(test|spec)\.ts$/.test(spelling));
}

/** `a, b and c`, cut short if there are many. */
export function listed(names: Iterable<string>, most = 5): string {
  const all = [...new Set(names)];
  return listOf(all.length > most ? [...all.slice(0, most), `${all.length - most} more`] : all);
}
