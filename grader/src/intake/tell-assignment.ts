import { InputError } from '../basics/input-error';
import { SHAPE } from '../course/project-shape';
import type { Formats } from './formats';
import type { HandIn } from './layouts/hand-in';
import { Unreadable } from './limits';
import { openDownload } from './open-download';
import { baseName, spellingsOf } from './work/file-names';
import { unpack } from './work/unpack';

export interface Choice {
  readonly id: string;
  /** The paths of the starter's source. */
  readonly sources: readonly string[];
}

const SAMPLE_SIZE = 25;

/** Tells the assignment from the names of the files that were handed in. */
export async function tellAssignment(
  submissionsPath: string,
  choices: readonly Choice[],
  { layouts }: Formats,
): Promise<string> {
  if (choices.length === 1) return choices[0].id;
  const { handIns } = await openDownload(
    submissionsPath,
    layouts,
    { zone: 'UTC', isKnown: () => false },
    undefined,
    choices.flatMap(({ sources }) => sources),
  );
  const votes = new Map<string, number>();
  let voters = 0;
  for (const handIn of handIns) {
    const best = bestFits(await namesIn(handIn), choices);
    for (const id of best) votes.set(id, (votes.get(id) ?? 0) + 1);
    if (best.length > 0 && ++voters === SAMPLE_SIZE) break;
  }
  const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
  if (first !== undefined && first[1] * 2 > voters && first[1] !== second?.[1]) return first[0];
  const cause =
    handIns.length === 0
      ? 'it holds no submissions, so the assignment cannot be told'
      : `its file names fit ${first === undefined ? 'no assignment' : 'more than one assignment'}`;
  const ids = choices.map(({ id }) => id).join(', ');
  throw InputError.at(submissionsPath, undefined, `${cause}. Add --assignment with one of: ${ids}.`);
}

/** Those with the most files present and, among them, the fewest absent. */
function bestFits(names: ReadonlySet<string>, choices: readonly Choice[]): string[] {
  const fits = choices.map(({ id, sources }) => {
    const present = sources.filter((path) => names.has(baseName(path).toLowerCase())).length;
    return { id, fit: present === 0 ? 0 : present + present / sources.length };
  });
  const best = Math.max(...fits.map(({ fit }) => fit));
  return fits.filter(({ fit }) => fit > 0 && fit === best).map(({ id }) => id);
}

async function namesIn({ attempts }: HandIn): Promise<Set<string>> {
  try {
    const { found } = await unpack(attempts[attempts.length - 1].items);
    const own = found.filter(({ names }) => !names.includes(SHAPE.providedFolder));
    return new Set(own.flatMap(({ file }) => spellingsOf(file.name)));
  } catch (error) {
    if (error instanceof Unreadable) return new Set();
    throw error;
  }
}
