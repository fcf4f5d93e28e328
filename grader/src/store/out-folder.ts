import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../course/assignment';
import { isFolder } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { writeAtomically } from '../basics/write-file';
import { refuseNewerFormat, type ResultsHead } from './results-file';

interface Owner {
  readonly assignment: string;
  readonly sitting: string;
}

/** Where everything is, under `--out`. */
export function outFiles(
  out: string,
): Record<
  | 'marks'
  | 'results'
  | 'changes'
  | 'feedback'
  | 'markers'
  | 'packs'
  | 'codes'
  | 'releases'
  | 'cache'
  | 'owner',
  string
> {
  return {
    marks: path.join(out, 'marks.csv'),
    results: path.join(out, 'results.json'),
    changes: path.join(out, 'changes.csv'),
    feedback: path.join(out, 'feedback'),
    markers: path.join(out, 'markers'),
    packs: path.join(out, 'packs'),
    codes: path.join(out, 'anonymous-codes.csv'),
    releases: path.join(out, 'releases'),
    cache: path.join(out, '.playmark', 'cache'),
    owner: path.join(out, '.playmark', 'owner.json'),
  };
}

function ownerOf({ id, policy }: ResultsHead['assignment']): Owner {
  return { assignment: id, sitting: policy.sitting.name };
}

function recordedOwner(file: string): Owner | undefined {
  let record: Partial<Owner> & { format?: number };
  try {
    record = { ...JSON.parse(readFileSync(file, 'utf8')) };
  } catch {
    return undefined;
  }
  refuseNewerFormat(file, record.format, 1);
  const { assignment, sitting } = record;
  return assignment === undefined || sitting === undefined ? undefined : { assignment, sitting };
}

/** Refuses a folder that belongs to anything else, so that nobody inherits an old manual mark or loses a file. */
export function checkOutFolder(
  out: string,
  shownAs: string,
  assignment: Assignment,
  previous: ResultsHead | undefined,
): void {
  const refuse = (why: string): InputError =>
    InputError.at(shownAs, undefined, `${why} Choose another folder with --out.`);
  if (existsSync(out) && !isFolder(out)) throw refuse('this is a file.');
  const owner = previous ? ownerOf(previous.assignment) : recordedOwner(outFiles(out).owner);
  const wanted = ownerOf(assignment);
  if (owner === undefined) {
    const foreign = ['marks.csv', 'index.html', 'results.json'].find((name) =>
      existsSync(path.join(out, name)),
    );
    if (foreign !== undefined)
      throw refuse(`this holds a ${foreign} that Playmark did not write, and would replace.`);
  } else if (owner.assignment !== wanted.assignment) {
    throw refuse(`this holds the marks of another assignment, "${owner.assignment}".`);
  } else if (owner.sitting !== wanted.sitting) {
    throw refuse(
      `this holds the marks of the sitting "${owner.sitting}", and assignment.yaml is now for "${wanted.sitting}".`,
    );
  }
}

export function claimOutFolder(out: string, assignment: Assignment): void {
  writeAtomically(outFiles(out).owner, `${JSON.stringify({ format: 1, ...ownerOf(assignment) })}\n`);
}
