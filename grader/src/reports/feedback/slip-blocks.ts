import { slipWords, type Slip } from '../../../../starter/shared/slips/slip';
import type { Block } from '../blocks';

/** The student's line, the error's own words if they are safe, and what to do. Its title is `slipWords(slip).title`. */
export function slipBlocks(slip: Slip): Block[] {
  const { at, error } = slip;
  const quoted = [
    ...(at ? [`${at.file}:${at.line}  ${at.text}`] : []),
    ...(error ? [`It says: ${error}`] : []),
  ];
  const advice: Block = { kind: 'paragraph', text: slipWords(slip).advice };
  return quoted.length > 0 ? [{ kind: 'code', text: quoted.join('\n') }, advice] : [advice];
}
