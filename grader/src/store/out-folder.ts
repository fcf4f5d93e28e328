import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Assignment } from '../course/assignment';
import { InputError } from '../basics/input-error';
import type { ResultsHead } from './results-file';
import { readStored, writeStored } from './stored-json';

const ownerShape = z.object({ assignment: z.string(), sitting: z.string() });
type Owner = z.infer<typeof ownerShape>;

const places = {
  marks: 'marks.csv',
  results: 'results.json',
  desk: 'desk.sqlite',
  feedback: 'feedback',
  markers: 'markers',
  packs: 'packs',
  codes: 'anonymous-codes.csv',
  releases: 'releases',
  records: '.playmark',
  cache: '.playmark/cache',
  copies: '.playmark/copies',
  owner: '.playmark/owner.json',
  run: '.playmark/run.json',
  unfinished: '.playmark/unfinished-run.json',
  codesCopy: '.playmark/anonymous-codes.json',
};

/** Where everything is, under `--out`. */
export function outFiles(out: string): typeof places {
  const entries = Object.entries(places).map(([name, place]) => [name, path.join(out, place)]);
  return Object.fromEntries(entries) as typeof places;
}

function ownerOf({ id, policy }: ResultsHead['assignment']): Owner {
  return { assignment: id, sitting: policy.sitting.name };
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
  const owner = previous ? ownerOf(previous.assignment) : readStored(outFiles(out).owner, ownerShape);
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
  writeStored(outFiles(out).owner, ownerOf(assignment));
}
