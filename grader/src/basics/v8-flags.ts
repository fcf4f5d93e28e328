// Flags that were found to save time on Node 20. Later versions of V8 do not have them all.
import { setFlagsFromString } from 'node:v8';

const onNode20 = (...flags: string[]): readonly string[] =>
  parseInt(process.versions.node) === 20 ? flags : [];

/** Node optimises code so eagerly that, in a short job, the compiling costs more than it saves. */
export const OPTIMISE_LATE = onNode20('--interrupt-budget=3000000');

/** Between that and the usual way, for a worker that may see ten students or thousands. */
export const OPTIMISE_CHEAPLY = onNode20('--interrupt-budget=600000', '--no-turbo-inlining');

/**
 * Most code in a sandbox runs a few times in a context that is then dropped, so watching its types does not pay. Nor
 * does giving each context's tables new hashes, as a flood of keys could slow only the test that sent it.
 */
export const FOR_SHORT_LIVES = onNode20(
  '--interrupt-budget-for-feedback-allocation=20000',
  '--no-rehash-snapshot',
);

/** For a command whose own process does little. Call it before the compiler is loaded. */
export function optimiseLate(): void {
  OPTIMISE_LATE.forEach((flag) => setFlagsFromString(flag));
}
