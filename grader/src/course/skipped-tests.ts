const STATEMENT_START = String.raw`(?<=(?:^|[;{]|=>|\bawait)[ \t]{0,80})`;
const DECLARER = '(?:test|it|describe|context|suite|specify)';

const SKIP = new RegExp(
  String.raw`${STATEMENT_START}(${DECLARER}(?:\.concurrent)?)\.skip(?=\s{0,40}[(.])`,
  'gm',
);
const X_PREFIX = new RegExp(String.raw`${STATEMENT_START}x(${DECLARER})(?=\s{0,40}\(|\.each\b)`, 'gm');
/** As node:test and Vitest take it, after the title. */
const SKIP_OPTION = /(['"`]\s{0,40},\s{0,40}\{\s{0,40}skip:\s{0,40})(?:true|'[^'\n]*'|"[^"\n]*")/g;

/** A suite with its skipped tests switched on, for any runner. Each line stays where it was. */
export function withoutSkips(suite: string): string {
  return suite.replace(SKIP, '$1').replace(X_PREFIX, '$1').replace(SKIP_OPTION, '$1false');
}
