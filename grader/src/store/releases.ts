import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { entriesOf, isFile } from '../basics/folders';
import { formatTime } from '../basics/dates';
import { InputError } from '../basics/input-error';
import { shownPath } from '../basics/paths';
import { changing, fileDigest, remove, rename } from '../basics/write-file';
import { changesSince, type Standing } from './changes';
import type { Attention, StudentResult } from './class-result';
import { outFiles } from './out-folder';
import type { ResultsHead } from './results-file';
import { readStored, writeStored } from './stored-json';

/** release.json, in a folder that is never written again. */
export interface Release {
  /** The folder's name: the date, with a number after it for a second release that day. */
  readonly name: string;
  readonly releasedAt: string;
  readonly assignment: string;
  readonly sitting: string;
  readonly fingerprints: ResultsHead['fingerprints'];
  readonly students: readonly Standing[];
  /** What `release` could not check. */
  readonly unchecked?: readonly string[];
}

const releaseShape = z.looseObject({ releasedAt: z.string(), students: z.array(z.unknown()) });

function readRelease(file: string): Release {
  const release = readStored(file, releaseShape);
  if (release !== undefined) return release as unknown as Release;
  throw InputError.at(
    file,
    undefined,
    'this record is damaged. Restore it, or move its folder out of releases/.',
  );
}

/** Oldest first. */
export function readReleases(out: string): Release[] {
  const { releases } = outFiles(out);
  return entriesOf(releases)
    .filter((name) => isFile(path.join(releases, name, 'release.json')))
    .map((name) => ({ ...readRelease(path.join(releases, name, 'release.json')), name }))
    .sort((a, b) => Date.parse(a.releasedAt) - Date.parse(b.releasedAt));
}

/**
 * Copies the marks and feedback into a new dated folder, which appears whole or not at all.
 * @param digests The files to copy, each with the SHA-256 that its copy must have.
 */
export function writeRelease(
  out: string,
  head: ResultsHead,
  about: Pick<Release, 'students' | 'unchecked'>,
  digests: ReadonlyMap<string, string | undefined>,
  now: Date,
): string {
  const { releases } = outFiles(out);
  const { id, policy } = head.assignment;
  const date = formatTime(now.getTime(), policy.timezone).slice(0, 10);
  let name = date;
  for (let number = 2; fs.existsSync(path.join(releases, name)); number++) name = `${date}-${number}`;

  const draft = path.join(releases, '.draft');
  const folder = path.join(releases, name);
  remove(draft);
  try {
    for (const [file, digest] of digests) {
      const [original, copy] = [path.join(out, file), path.join(draft, file)];
      changing(path.join(folder, file), () => {
        fs.mkdirSync(path.dirname(copy), { recursive: true });
        fs.copyFileSync(original, copy);
      });
      if (fileDigest(copy) !== digest)
        throw InputError.at(
          shownPath(original),
          undefined,
          'this changed while it was being copied. Nothing was released.',
        );
    }
    writeStored(path.join(draft, 'release.json'), {
      name,
      releasedAt: now.toISOString(),
      assignment: id,
      sitting: policy.sitting.name,
      fingerprints: head.fingerprints,
      ...about,
    });
    rename(draft, folder);
  } finally {
    remove(draft);
  }
  return folder;
}

/** Every mark that differs from the last one released to that student. Those that fell come first. */
export function movedSinceRelease(
  releases: readonly Release[],
  students: readonly StudentResult[],
): Required<Attention>[] {
  const sent = new Map<string, Standing & { release: string }>();
  for (const { name, students: standings } of releases) {
    for (const standing of standings)
      if (standing.mark !== undefined) sent.set(standing.id, { ...standing, release: name });
  }
  return changesSince(sent, students).map(({ id, before, after, fell, why }) => ({
    studentId: id,
    text: `${fell ? 'FELL' : 'Moved'} since the release of ${sent.get(id)?.release}: ${before} → ${after} (${why}).`,
  }));
}
