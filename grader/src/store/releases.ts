import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, isFile } from '../basics/folders';
import { formatTime } from '../basics/dates';
import { InputError } from '../basics/input-error';
import { changesSince, type Standing } from './changes';
import type { Attention, StudentResult } from './class-result';
import { outFiles } from './out-folder';
import { refuseNewerFormat, type ResultsHead } from './results-file';

/** release.json, in a folder that is never written again. */
export interface Release {
  /** The folder's name: the date, with a number after it for a second release that day. */
  readonly name: string;
  readonly releasedAt: string;
  readonly assignment: string;
  readonly sitting: string;
  readonly fingerprints: ResultsHead['fingerprints'];
  readonly students: readonly Standing[];
}

const copied = ['marks.csv', 'results.json', 'feedback', 'upload'];

function readRelease(file: string): Release {
  let release: Release & { format?: number };
  try {
    release = { ...JSON.parse(fs.readFileSync(file, 'utf8')) };
    refuseNewerFormat(file, release.format, 1);
    if (Array.isArray(release.students) && typeof release.releasedAt === 'string') return release;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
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

/** Copies the marks and feedback into a new dated folder, which appears whole or not at all. */
export function writeRelease(
  out: string,
  head: ResultsHead,
  students: readonly Standing[],
  now: Date,
): string {
  const { releases } = outFiles(out);
  const { id, policy } = head.assignment;
  const date = formatTime(now.getTime(), policy.timezone).slice(0, 10);
  let name = date;
  for (let number = 2; fs.existsSync(path.join(releases, name)); number++) name = `${date}-${number}`;

  const draft = path.join(releases, '.draft');
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { recursive: true });
  for (const entry of copied.filter((each) => fs.existsSync(path.join(out, each)))) {
    fs.cpSync(path.join(out, entry), path.join(draft, entry), { recursive: true });
  }
  const about = { releasedAt: now.toISOString(), assignment: id, sitting: policy.sitting.name };
  const record = { format: 1, name, ...about, fingerprints: head.fingerprints, students };
  fs.writeFileSync(path.join(draft, 'release.json'), `${JSON.stringify(record)}\n`);
  fs.renameSync(draft, path.join(releases, name));
  return path.join(releases, name);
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
