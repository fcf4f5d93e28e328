import type { Contracts } from '../../shared';
import type * as Rescue from '../src/rescue';

/** What `play` and `check` demand of the functions in src/. */
export const contracts = {
  rescue: {
    runRescue: {
      rule: 'Rules 2 to 17: no answer and no file may crash the mission, and the dice decide all chance.',
      // A pretend terminal or dice may keep a record of their use.
      mayChange: [0, 1],
      isGivenRandom: true,
    },
  } satisfies Contracts<typeof Rescue>,
};
