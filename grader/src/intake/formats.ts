import type { Layout } from './layouts/layout';
import type { RosterFormat } from './roster/roster';

/** The kinds of download and roster that can be read, besides plain folders and a plain roster. The first that fits is used. */
export interface Formats {
  readonly layouts: readonly Layout[];
  readonly rosters: readonly RosterFormat[];
}

export const PLAIN_ONLY: Formats = { layouts: [], rosters: [] };
