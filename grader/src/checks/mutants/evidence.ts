import type { TestName } from '../evidence';

export interface InvalidTest extends TestName {
  readonly reason: 'fails-on-reference' | 'fails-on-alternative' | 'stopped' | 'own-export';
}

export interface MutantHunt {
  readonly validTests: number;
  readonly invalidTests: readonly InvalidTest[];
  readonly mutants: readonly { readonly name: string; readonly caughtBy?: TestName }[];
}
