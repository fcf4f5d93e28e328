import path from 'node:path';
import type { Assignment, CheckKind } from './assignment';
import { listAssignments } from './course-folder';
import { isFile, isFolder, readTree } from '../basics/folders';
import type { Files } from '../basics/files';
import { isSourcePath } from './project-shape';
import { InputError } from '../basics/input-error';
import { readOverlays } from './overlays';
import { readPolicy, readStructure } from './read-policy';
import { chooseRows, parseScheme, variantsNamedIn } from './read-scheme';
import { criterionKinds, selectsMutant } from './scheme';
import { parseSettings, type Settings } from './settings';
import { didYouMean } from '../basics/suggest';
import { readSuiteFiles } from './suite-files';
import { readBytes, readText } from '../basics/text';
import { applyVariants, applyVariantsTo, unknownVariant, type VariantChoice } from './variants';

export interface LoadOptions {
  /** Used in place of those that assignment.yaml switches on. */
  readonly variants?: readonly string[];
}

/** The ids of a course's assignments, of which there is at least one. */
export function requireCourse(courseDir: string): string[] {
  if (!isFolder(courseDir)) throw InputError.at(courseDir, undefined, 'there is no such course folder.');
  const ids = listAssignments(courseDir);
  if (ids.length === 0) {
    throw InputError.at(courseDir, undefined, 'this is not a course: it has no specs/<id>/assignment.yaml.');
  }
  return ids;
}

export function requireAssignment(courseDir: string, id: string): void {
  const ids = requireCourse(courseDir);
  if (!ids.includes(id)) throw new InputError(`There is no assignment called "${id}".${didYouMean(id, ids)}`);
}

function chooseVariants(settings: Settings, known: readonly string[], options: LoadOptions): VariantChoice {
  const on = options.variants ?? settings.value.variants;
  const stray = on.findIndex((name) => !known.includes(name));
  if (stray < 0) return { known, on: known.filter((name) => on.includes(name)) };
  const message = unknownVariant(on[stray], known);
  throw options.variants ? new InputError(message) : settings.fault(['variants', stray], message);
}

function readProject(root: string, folder: string, wanted: RegExp, choice: VariantChoice): Files {
  const files = applyVariantsTo(
    readTree(path.join(root, folder), (file) => wanted.test(file)),
    `${folder}/`,
    choice,
  );
  if (!Object.keys(files).some(isSourcePath)) {
    throw InputError.at(
      `${folder}/src`,
      undefined,
      'there is no .ts file here. An assignment needs stubs and a solution.',
    );
  }
  return files;
}

/** Reads and checks one assignment. Messages name files by their path in the course. */
export function loadAssignment(courseDir: string, id: string, options: LoadOptions = {}): Assignment {
  const root = path.resolve(courseDir);
  requireAssignment(root, id);
  const [settingsFile, schemeFile, specFile] = ['assignment.yaml', 'scheme.csv', 'README.md'].map(
    (name) => `specs/${id}/${name}`,
  );
  const settings = parseSettings(readText(path.join(root, settingsFile), settingsFile), settingsFile);
  const rows = parseScheme(readBytes(path.join(root, schemeFile), schemeFile), schemeFile, settings);
  const choice = chooseVariants(settings, variantsNamedIn(rows), options);
  const { scheme, total } = chooseRows(rows, choice.on, schemeFile);
  const policy = readPolicy(
    settings,
    scheme,
    total,
    rows.map((row) => row.id),
  );
  const structure = readStructure(settings, total);

  const starter = readProject(root, `starter/${id}`, /^(src|test|ui)\/(.*(\/|\.ts|\.json))?$/, choice);
  const solution = readProject(root, `solution/${id}`, /^(src|test)\/(.*(\/|\.ts))?$/, choice);
  const { suites, support } = readSuiteFiles(root, id, choice);
  if (Object.keys(suites).length === 0) {
    throw InputError.at(
      `grader/suites/${id}`,
      undefined,
      'there is no hidden suite here. Add a .test.ts file.',
    );
  }
  const { mutants, alternatives } = readOverlays(root, `grader/suites/${id}`, solution, choice);
  const idle = scheme.find(
    (row) => row.kind === 'mutants' && !mutants.some(({ name }) => selectsMutant(row, name)),
  );
  if (idle !== undefined) {
    const what =
      idle.select === undefined ? 'there is no mutant' : `no mutant's name starts with "${idle.select}"`;
    throw InputError.at(
      schemeFile,
      idle.line,
      `${what}. Add one under grader/suites/${id}/mutants/, or change this row.`,
    );
  }

  const isCalledFor = (kind: string): kind is CheckKind =>
    kind === 'tests' ||
    (kind === 'structure' && structure.length > 0) ||
    (kind !== 'manual' && scheme.some((row) => row.kind === kind));
  const { title, documents, limits, rescue, lint } = settings.value;
  const spec = isFile(path.join(root, specFile)) ? readText(path.join(root, specFile)) : '';
  return {
    id,
    title,
    spec: applyVariants(spec, specFile, choice) ?? '',
    variants: choice.on,
    knownVariants: choice.known,
    documents: documents.map((name) => name.replace(/\.(md|pdf)$/i, '')),
    scheme,
    total,
    policy,
    materials: {
      ...{ id, root, starter, solution, suites, support, mutants, limits, rescue, lint, structure },
      alternatives: alternatives.map(({ name, files }) => ({ name, files })),
      checks: criterionKinds.filter(isCalledFor),
    },
  };
}
