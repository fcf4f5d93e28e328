import { buildDigest } from '../basics/built';
import { fingerprint } from '../basics/file-name';

/**
 * A stamp is a digest of all that a file is made from, the code that draws it included.
 * With stamps, a regrade draws only the files that would change.
 */
export function stamper(common: unknown): (inputs: unknown) => string {
  const digest = fingerprint([buildDigest(), common]);
  return (inputs) => fingerprint([digest, inputs]);
}
