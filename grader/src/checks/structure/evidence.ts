import type { Finding } from '../evidence';

export interface StructureResult {
  /** The rule's id. */
  readonly id: string;
  readonly met: boolean;
  /** One sentence, such as "3 classes are used; at least 7 are needed." */
  readonly summary: string;
  readonly findings: readonly Finding[];
}
