import type { TestName } from '../evidence';

export interface InvalidTest extends TestName {
  readonly reason: 'fails-on-reference' | 'fails-on-alternative' | 'stopped' | 'own-export';
  /** What the test reached for that the sandbox lacks. */
  readonly lacks?: string;
}

export interface MutantHunt {
  readonly validTests: number;
  readonly invalidTests: readonly InvalidTest[];
  /** Tests that caught a mutant, and look like the lucky one of several guesses. */
  readonly guesses?: readonly TestName[];
  readonly mutants: readonly { readonly name: string; readonly caughtBy?: TestName }[];
}
