import type { Files } from '../../basics/files';
import type { SourceLine } from '../evidence';
import { withPlainLineEnds } from '../shared/compiling/outline';
import type { Place } from './evidence';
import type { Unit } from './probed-program';

const LONGEST_LINE = 160;
const LONGEST_NAME = 80;

/**
 * A line of a file that was handed in, quoted with those around it in the same function.
 *
 * @param most How many lines to quote.
 */
export function placeAt(
  handedIn: Files,
  at: SourceLine,
  unit: Unit | undefined,
  most: number,
): Place | undefined {
  const { file, line } = at;
  const lines = Object.hasOwn(handedIn, file) ? withPlainLineEnds(handedIn[file]).split('\n') : [];
  if (line > lines.length) return undefined;
  const first = Math.min(unit?.firstLine ?? 1, line);
  const last = Math.max(unit?.lastLine ?? lines.length, line);
  const quotedFrom = Math.max(first, Math.min(line - Math.floor(most / 2), last - most + 1));
  const quoted = lines
    .slice(quotedFrom - 1, Math.min(last, quotedFrom + most - 1))
    .map((text) => text.slice(0, LONGEST_LINE).trimEnd());
  return { file, line, owner: unit?.name.slice(0, LONGEST_NAME) ?? '', quoted, quotedFrom };
}
