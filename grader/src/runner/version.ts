import { buildDigest } from '../basics/built';

/** A digest of the grader's own code and of its tools' versions. Two graders that share it give the same evidence. */
export function graderVersion(): string {
  return buildDigest().slice(0, 12);
}
