import { distinctFileNames } from '../../basics/file-name';
import { byMarker } from '../../marking/allocate';
import type { Team } from '../../store/worksheets';

export interface Pack {
  /** Empty if the class is not shared among markers. */
  readonly marker: string;
  /** From the top of the output folder. */
  readonly folder: string;
  /** The ids of the students whom they mark first, and of those whom they mark second. */
  readonly first: readonly string[];
  readonly second: readonly string[];
}

/** One for each marker who has students. */
export function packsOf(team: Team): Pack[] {
  const [first, second] = [byMarker(team.first), byMarker(team.second)];
  const markers = [...new Set([...first.keys(), ...second.keys()])];
  const folders = distinctFileNames(markers.map((marker) => marker || 'all'));
  return markers.map((marker) => ({
    marker,
    folder: `packs/${folders.get(marker || 'all')}`,
    first: first.get(marker) ?? [],
    second: second.get(marker) ?? [],
  }));
}
