import { REFUSAL, type Fault } from '../../boundary/fault';
import { isNodeName } from '../../runtimes/node-names';
import type { Dialect } from './compiling/dialect';
import { isInstalled } from './packages/find-package';

const UNNAMED = 'a module or function';
const DOM = "a browser's DOM";
const OF_A_BROWSER =
  /^ReferenceError: (window|document|location|history|navigator|alert|confirm|prompt|(local|session)Storage|(request|cancel)AnimationFrame|DOMParser|Image|Node|Element|HTML\w{0,20}Element) is not defined$/;

/** The project's own runner may give a DOM to a suite that the solution passes apart, without one. */
export function lackedDom({ message }: Fault, { packageFolder }: Dialect): string | undefined {
  const folder = OF_A_BROWSER.test(message) ? packageFolder?.() : undefined;
  return folder && ['jsdom', 'happy-dom'].some((name) => isInstalled(name, folder)) ? DOM : undefined;
}

/**
 * What a failed test's code reached for and the sandbox lacks, in words that are safe to show. The code could
 * put a hidden input in its claim, so that is believed only if it is one of Node's names or a written import.
 */
export function lackedName({ cause, message, lacks }: Fault, imports: () => string[]): string | undefined {
  if (lacks === undefined && cause !== 'refused-import') return undefined;
  const claimed = lacks ?? message.slice(REFUSAL.length + 1).replace(/( to your tests)?\.$/, '');
  const isWritten = /^[\w@][\w./:-]{0,60}$/.test(claimed) && imports().includes(claimed);
  return isNodeName(claimed) || isWritten ? claimed : UNNAMED;
}
