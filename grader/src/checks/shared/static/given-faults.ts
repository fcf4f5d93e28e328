import type { Files } from '../../../basics/files';
import type { Finding } from '../../evidence';
import { withoutComments, withPlainLineEnds } from '../compiling/outline';

/** Gives the same text for the same fault on the same line of code, wherever it has moved and however it is spaced. */
function identifier(files: Files): (finding: Finding) => string {
  const lines = new Map<string, string[]>();
  return ({ file, line, rule }) => {
    if (!lines.has(file)) lines.set(file, withoutComments(withPlainLineEnds(files[file])).split('\n'));
    const code = lines.get(file)?.[line - 1] ?? '';
    return JSON.stringify([file, rule, code.replace(/[\s\u0085\u200B;,'"]/g, '')]);
  };
}

/**
 * Parts a submission's faults into the student's own and those that came with the starter.
 *
 * @param inStarter Gives the faults of the untouched starter. Each excuses one fault, so a copy of its line counts.
 */
export function partByAuthor(
  findings: readonly Finding[],
  starter: Files,
  files: Files,
  inStarter: () => readonly Finding[],
): { own: Finding[]; given: Finding[] } {
  const mayBeGiven = findings.some(({ file }) => Object.hasOwn(starter, file));
  const excuses = mayBeGiven ? inStarter().map(identifier(starter)) : [];
  const identify = identifier({ ...starter, ...files });
  const parts = { own: [] as Finding[], given: [] as Finding[] };
  for (const finding of findings) {
    const index = excuses.length > 0 ? excuses.indexOf(identify(finding)) : -1;
    if (index >= 0) excuses.splice(index, 1);
    parts[index >= 0 ? 'given' : 'own'].push(finding);
  }
  return parts;
}

/** A fault that came with the starter, as advice. */
export function asGiven(finding: Finding): Finding {
  return { ...finding, message: `This came with the starter. ${finding.message}` };
}
