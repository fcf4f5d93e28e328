import path from 'node:path';
import { readAdoptedProject, type ProjectMaterials } from './adopted-project';
import type { Assignment, Materials } from './assignment';
import type { CheckDeclaration, Draft } from './check-declaration';
import type { CheckSettings } from './check-kind';
import { listAssignments } from './course-folder';
import { isFile, isFolder, readTree } from '../basics/folders';
import type { Files } from '../basics/files';
import {
  DEFAULT_SHAPE,
  hasWorkExtension,
  isInProvidedFolder,
  isInSourceFolder,
  isInTestFolder,
  isSourcePath,
  SHAPE,
} from './project-shape';
import { InputError } from '../basics/input-error';
import { readFrozen } from './frozen';
import { readHintSteps } from './read-hint-steps';
import { readHints } from './read-hints';
import { readOverlays } from './overlays';
import { readPolicy } from './read-policy';
import { chooseRows, variantsNamedIn } from './read-scheme';
import type { CriterionKind } from './scheme';
import { readSchemeFile } from './scheme-file';
import { parseYaml } from '../basics/yaml-file';
import { settingsSchema, type Settings } from './settings';
import { didYouMean } from '../basics/suggest';
import { readSuiteFiles } from './suite-files';
import { readText } from '../basics/text';
import { lineAndRow } from '../basics/table-grids';
import { applyVariants, applyVariantsTo, unknownVariant, type VariantChoice } from './variants';
import { readKitPackages } from './lock-file';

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

function readProject(
  root: string,
  folder: string,
  isWanted: (file: string) => boolean,
  choice: VariantChoice,
): Files {
  const files = applyVariantsTo(
    readTree(
      path.join(root, folder),
      (file) => isWanted(file) && (file.endsWith('/') || hasWorkExtension(file)),
    ),
    `${folder}/`,
    choice,
  );
  if (!Object.keys(files).some(isSourcePath)) {
    throw InputError.at(
      `${folder}/${SHAPE.sourceFolder}`,
      undefined,
      `there is no ${SHAPE.codeExtension} file here. An assignment needs stubs and a solution.`,
    );
  }
  return files;
}

function readKitProject(
  root: string,
  id: string,
  settings: Settings,
  choice: VariantChoice,
): ProjectMaterials {
  if (settings.value.together?.length) {
    throw settings.fault(
      ['together'],
      'this needs a project with its own runner. Use adopt to bring one in.',
    );
  }
  const isWork = (file: string): boolean => isInSourceFolder(file) || isInTestFolder(file);
  const starter = readProject(
    root,
    `starter/${id}`,
    (file) => isWork(file) || isInProvidedFolder(file),
    choice,
  );
  const solution = readProject(root, `solution/${id}`, isWork, choice);
  const { suites, support } = readSuiteFiles(root, id, choice);
  if (Object.keys(suites).length === 0) {
    throw InputError.at(
      `grader/suites/${id}`,
      undefined,
      `there is no hidden suite here. Add a ${SHAPE.testSuffixes[0]}${SHAPE.codeExtension} file.`,
    );
  }
  return { shape: DEFAULT_SHAPE, starter, solution, suites, support, packages: readKitPackages(root, id) };
}

function readCheckSettings(checks: readonly CheckDeclaration[], draft: Draft): CheckSettings {
  const all = checks.map((check) => {
    const written = Object.fromEntries(
      Object.entries(draft.settings.value).filter(([key]) => key in (check.settings ?? {})),
    );
    return { ...written, ...check.read?.(draft, written) };
  });
  return Object.assign({}, ...all);
}

/** Reads and checks one assignment, given the kinds of check that there are. Messages name files by their path in the course. */
export function readAssignment(
  courseDir: string,
  id: string,
  checks: readonly CheckDeclaration[],
  options: LoadOptions,
): Assignment {
  const root = path.resolve(courseDir);
  requireAssignment(root, id);
  const [settingsFile, specFile] = [`specs/${id}/assignment.yaml`, `specs/${id}/README.md`];
  const settings = parseYaml(
    readText(path.join(root, settingsFile), settingsFile),
    settingsFile,
    settingsSchema(checks),
  );
  const kinds = [
    ...checks.filter((check) => check.earnsMarks).map(({ kind }) => kind),
    'manual',
  ] as CriterionKind[];
  const { schemeFile, rows } = readSchemeFile(root, id, settings, kinds);
  const choice = chooseVariants(settings, variantsNamedIn(rows), options);
  const { scheme, total } = chooseRows(rows, choice.on, schemeFile);
  const policy = readPolicy(
    settings,
    scheme,
    total,
    rows.map((row) => row.id),
  );

  const project = settings.value.shape
    ? readAdoptedProject(root, id, settings, settings.value.shape, choice)
    : readKitProject(root, id, settings, choice);
  const { mutants, alternatives } = readOverlays(root, `grader/suites/${id}`, project, choice);
  const { title, documents, limits, rescue } = settings.value;
  const draft: Draft = {
    settings,
    rows,
    scheme,
    total,
    materials: {
      id,
      root,
      ...project,
      mutants,
      alternatives: alternatives.map(({ name, files }) => ({ name, files })),
      limits,
      rescue,
    },
    rowFault: (row, message) => InputError.at(schemeFile, lineAndRow(row), message),
  };
  const materials: Omit<Materials, 'checks'> = { ...draft.materials, ...readCheckSettings(checks, draft) };
  const calledFor = checks.filter(
    (check) => scheme.some((row) => row.kind === check.kind) || check.runsWithoutRow?.(materials),
  );
  const spec = isFile(path.join(root, specFile)) ? readText(path.join(root, specFile)) : '';
  return {
    id,
    title,
    spec: applyVariants(spec, specFile, choice) ?? '',
    variants: choice.on,
    knownVariants: choice.known,
    documents: documents.map((name) => name.replace(/\.(md|pdf)$/i, '')),
    frozen: readFrozen(settings, project),
    schemeFile,
    scheme,
    hints: readHints(root, id, rows),
    hintSteps: readHintSteps(root, id),
    total,
    policy,
    materials: { ...materials, checks: calledFor.map(({ kind }) => kind) },
  };
}
