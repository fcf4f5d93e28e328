import type { Assignment } from '../course/assignment';
import { fingerprint } from '../basics/file-name';
import { readBytes } from '../basics/text';
import { compareText } from '../basics/words';
import { SHAPE } from '../course/project-shape';
import type { Work } from '../intake/submission';
import type { Fingerprints } from './class-result';

/**
 * The sitting is part of it, so that a sheet from another sitting gives no marks even for the same work.
 * Helpers and pictures add a second part, since the sheets of an earlier release have only the first.
 */
export function workFingerprint({ id, policy }: Assignment, { files, documents }: Work): string {
  const texts = documents.map((document) => [
    document.file,
    document.format === 'pdf' ? document.sha256 : document.text,
  ]);
  const code = Object.entries(files).filter(([path]) => path.endsWith(SHAPE.codeExtension));
  const main = fingerprint([
    id,
    policy.sitting.name,
    [...code, ...texts].sort(([a], [b]) => compareText(a, b)),
  ]);
  const rest = [
    ...Object.entries(files).filter(([path]) => !path.endsWith(SHAPE.codeExtension)),
    ...documents.flatMap(
      (document) => ('pictures' in document && document.pictures?.map(({ sha256 }) => sha256)) || [],
    ),
  ];
  return rest.length === 0 ? main : `${main}+${fingerprint(rest)}`;
}

/** A result of an earlier release has only the first part of its work's fingerprint. */
export function isSameWork(recorded: string | undefined, now: string | undefined): boolean {
  return recorded === now || recorded === now?.split('+')[0];
}

export function courseFingerprints({ materials, scheme, policy }: Assignment): Omit<Fingerprints, 'work'> {
  const { suites, support, starter, solution, mutants, alternatives, limits, rescue, lint, structure } =
    materials;
  const withoutLine = <T extends { line?: number }>({ line, ...rest }: T): Omit<T, 'line'> => rest;
  const { shape, fixtures, otherFiles, together } = materials;
  const adopted = shape.adopted
    ? [shape, fixtures, otherFiles, together]
    : materials.packages
      ? [materials.packages]
      : [];
  return {
    suites: fingerprint([suites, support, starter, solution, mutants, alternatives, ...adopted]),
    settings: fingerprint([
      scheme.map(withoutLine),
      { ...policy, voided: policy.voided.map(withoutLine) },
      limits,
      rescue,
      lint,
      structure,
    ]),
  };
}

/** Of all that the course holds for the assignment, less the spec's prose, line numbers, and where the course is. */
export function assignmentFingerprint(assignment: Assignment): string {
  const placeless = { ...assignment, spec: '', materials: { ...assignment.materials, root: '' } };
  return fingerprint(JSON.stringify(placeless, (key, value) => (key === 'line' ? undefined : value)));
}

export function fileFingerprint(file: string): string {
  return fingerprint(readBytes(file).toString('latin1'));
}
