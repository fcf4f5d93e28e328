import path from 'node:path';
import { InputError } from '../../basics/input-error';
import { count } from '../../basics/words';
import { writeAtomically } from '../../basics/write-file';
import type { Assignment } from '../../course/assignment';
import { suiteName } from '../../course/suite-names';
import { schemeFaults } from '../../marking/check-scheme';
import type { Examiner } from '../../runner/examiner';
import { writeSettingsSchema } from '../settings-schema';
import { OwnRunner } from '../verify/own-runner';
import { digestOf, digestsOf, recordFile, type AdoptionRecord } from './adoption-record';
import { askRunner } from './ask-runner';
import { DraftCourse, replaceTree } from './draft-course';
import { findShape } from './find-shape';
import { findingsOf, settingsFrom } from './findings';
import { Imports } from './imports';
import { LOCK, lockAndInstall, MANIFEST } from './lock-file';
import { isSameIn, readProjectTree, textOf, type Tree } from './project-tree';
import { readInputs, type AdoptRequest, type Inputs } from './read-inputs';
import { ANY_SCHEME, extendedScheme, newScheme } from './scheme-update';
import { newSettings, withFound, withSetting, type Found } from './settings-file';
import { isUsable, Trials, type Trial } from './trials';
import { warningsOf, whyUnusable, type Adoption } from './warnings';

export interface Adopted extends Adoption {
  readonly assignment: Assignment;
  /** What was done on the instructor's behalf. */
  readonly remarks: readonly string[];
  readonly warnings: readonly string[];
}

export interface Tools {
  readonly examiner: Examiner;
  /** How many suites the project's own runner runs at once. */
  readonly jobs?: number;
  readonly signal?: AbortSignal;
  /** Is told of each slow step as it begins. */
  readonly say?: (step: string) => void;
}

const LONGEST_TITLE = 80;

function titleOf(project: Tree, id: string): string {
  const readme = [...project.keys()].find((file) => /^readme\.md$/i.test(file)) ?? '';
  const heading = /^# +([^[\]<>`*\n]+)$/m.exec(textOf(project, readme))?.[1].trim();
  return heading && heading.length <= LONGEST_TITLE ? heading : id;
}

function shapeSettings(shape: object): Found {
  return Object.fromEntries(Object.entries(shape).map(([key, value]) => [`shape.${key}`, value]));
}

function requireMarkable(trials: readonly Trial[]): void {
  if (trials.some((trial) => isUsable(trial) && trial.onSolution.tests.length > 0)) return;
  const unusable = trials.filter((trial) => !isUsable(trial));
  const cause =
    unusable.length === 0
      ? 'Every test of the project is skipped. Add --run-skipped to run them.'
      : 'No test passes on the project. It must be the solved one, and its tests must need no network.';
  throw new InputError([cause, ...unusable.slice(0, 5).map(whyUnusable)].join('\n  '));
}

async function adoptInDraft(
  draft: DraftCourse,
  request: AdoptRequest,
  inputs: Inputs,
  tools: Tools,
): Promise<Adopted> {
  const { id, course, runSkipped } = request;
  const { examiner, signal, say } = tools;
  const { record } = inputs;
  say?.("Installing the project's packages");
  const { lock, packages, remark } = lockAndInstall(id, inputs.project.merged, inputs.project.inCourse);
  const project = new Map(inputs.project.merged).set(LOCK, lock);
  const starter = new Map(inputs.starter.merged);
  if (isSameIn(project, starter, MANIFEST) && !starter.has(LOCK)) starter.set(LOCK, lock);

  const asked = await askRunner(
    { folder: draft.workplace(project, packages), tree: project, signal },
    inputs.runner,
  );
  if (asked.suites.length === 0) throw new InputError('"npm test" finds no test file in the project.');
  const specs = readProjectTree(path.join(course, 'specs', id));
  const schemeFile = ['scheme.csv', 'scheme.xlsx'].find((file) => specs.has(file));
  const written = specs.get(schemeFile ?? '');
  const ownScheme =
    written && digestOf(written) !== record?.files[`specs/${id}/${schemeFile}`] ? written : undefined;
  draft.writeTree(`solution/${id}`, project);
  draft.writeTree(`starter/${id}`, starter);
  draft.writeTree(`grader/suites/${id}`, readProjectTree(path.join(course, 'grader/suites', id)));
  draft.write(`specs/${id}/${schemeFile ?? 'scheme.csv'}`, written ?? ANY_SCHEME);

  const settingsWith = (found: Found): string => {
    const text = withFound(inputs.settings ?? newSettings(titleOf(project, id)), found, record?.settings);
    return runSkipped === undefined ? text : withSetting(text, 'shape.runSkipped', runSkipped);
  };
  const shapeFor = (suites: readonly string[]): Found =>
    shapeSettings({ ...findShape(project, starter, { ...asked, suites }), runSkipped: false });
  const tried = draft.load(
    withSetting(settingsWith(shapeFor(asked.suites)), 'together', undefined),
  ).materials;
  const suites = Object.keys(tried.suites)
    .map((key) => suiteName(tried, key))
    .sort();
  say?.(`Trying ${count(suites.length, 'suite')} on the solution and on the starter`);
  const imports = new Imports(project, tried.shape.aliases);
  const runs = new Trials(examiner, new OwnRunner(tried, tools), tried, imports);
  const trials = await Promise.all(suites.map((suite) => runs.of(suite)));
  signal?.throwIfAborted();
  requireMarkable(trials);

  const usable = trials.filter(isUsable);
  const findings = findingsOf(usable, tried, imports);
  const unusable = trials.filter((trial) => !isUsable(trial)).map(({ suite }) => suite);
  const found = {
    ...shapeFor(asked.suites.filter((suite) => !unusable.includes(suite))),
    ...settingsFrom(usable, findings),
  };
  const settings = settingsWith(found);
  const scheme = ownScheme
    ? extendedScheme(ownScheme, draft.load(settings), findings)
    : { content: Buffer.from(newScheme(findings)), remark: undefined };
  const schemePath = `specs/${id}/${schemeFile ?? 'scheme.csv'}`;
  draft.write(schemePath, scheme.content);
  const assignment = draft.load(settings);

  const files = {
    ...digestsOf(`solution/${id}`, inputs.project.incoming),
    ...digestsOf(`starter/${id}`, inputs.starter.incoming),
    ...(!ownScheme && { [schemePath]: digestOf(scheme.content) }),
  };
  const newRecord: AdoptionRecord = { format: 1, settings: found, files };
  replaceTree(path.join(course, 'solution', id), project);
  replaceTree(path.join(course, 'starter', id), starter);
  writeAtomically(path.join(course, schemePath), scheme.content);
  writeAtomically(path.join(course, `specs/${id}/assignment.yaml`), settings);
  writeAtomically(path.join(course, recordFile(id)), `${JSON.stringify(newRecord, undefined, 2)}\n`);
  writeSettingsSchema(course);

  const adoption = { project, starter, materials: assignment.materials, trials, findings };
  const warnings = [
    ...warningsOf(adoption),
    scheme.remark ?? [],
    schemeFaults(assignment, findings.all),
  ].flat();
  return { ...adoption, assignment, remarks: remark ? [remark] : [], warnings };
}

/** Brings a project into a course, or brings the course's copy up to date. If it throws, the course is as it was. */
export async function adoptProject(request: AdoptRequest, tools: Tools): Promise<Adopted> {
  const inputs = readInputs(request);
  const draft = new DraftCourse(request.id);
  try {
    return await adoptInDraft(draft, request, inputs, tools);
  } finally {
    draft.close();
  }
}
