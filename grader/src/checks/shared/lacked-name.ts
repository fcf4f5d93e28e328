import { REFUSAL, type Fault } from '../../boundary/fault';
import { isNodeName } from '../../runtimes/node-names';

const UNNAMED = 'a module or function';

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
