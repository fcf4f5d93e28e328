/** What can be told from code without the compiler, which is slow to load and wants text that is free of faults. */
import { posix } from 'node:path';
import { spellingsOfImport } from './import-paths';

const RELATIVE_IMPORT = /(\b(?:from|import|require)\s{0,40}\(?\s{0,40})(['"])(\.\.?(?:\/[^'"\n]{0,300})?)\2/g;
const ANY_IMPORT = /\b(?:from|import|require)\s{0,40}\(?\s{0,40}(['"])([^'"\n]{1,300})\1/g;
const TEST_CALL =
  /(?:^|[;{])[ \t]{0,80}(?:describe|test|it)(?:\.\w+){0,3}(?:\s{0,40}\(\s{0,40}['"`]|(?<=\.each)[(`<])/m;

/** Only those that begin a line, since it takes a parser to tell any other from a string or a pattern. */
const COMMENT = /^[ \t]{0,80}(?:\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))/gm;

export function relativeImportsIn(text: string): string[] {
  return [...new Set(Array.from(text.replace(COMMENT, '').matchAll(RELATIVE_IMPORT), (match) => match[3]))];
}

export function importsIn(text: string): string[] {
  return [...new Set(Array.from(text.replace(COMMENT, '').matchAll(ANY_IMPORT), (match) => match[2]))];
}

export function rewriteImports(text: string, rewrite: (specifier: string) => string): string {
  return text.replace(
    RELATIVE_IMPORT,
    (_, lead: string, quote: string, specifier: string) => lead + quote + rewrite(specifier) + quote,
  );
}

/** The paths that an import may mean, in the order to try them. */
export function pathsMeantBy(importer: string, specifier: string): string[] {
  const base = posix.join(posix.dirname(importer), specifier).replace(/\/$/, '');
  return spellingsOfImport(base === '.' ? '' : base);
}

/** Whether the code declares a test, whatever its file is called. */
export function holdsTests(text: string): boolean {
  return TEST_CALL.test(text.replace(COMMENT, ''));
}
