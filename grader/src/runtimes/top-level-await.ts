/** Ends the compiled code of a module that waits outside any function. Its body must be an async function. */
export const AWAITS_MARK = '/* awaits at the top level */';

/** What goes before `function` where this code is made the body of one. */
export function asyncPrefix(code: string): string {
  return code.includes(AWAITS_MARK) ? 'async ' : '';
}
