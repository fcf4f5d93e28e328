import type { Evidence } from '../checks/evidence';
import type { Materials } from '../course/assignment';
import { filesWhere, type Files } from '../basics/files';
import { isSourcePath, isTestPath } from '../course/project-shape';
import type { Layers } from '../sandbox/layers';
import { digestOf } from './cache';
import { graderVersion } from './version';

export type Part = keyof Evidence;

function sorted(files: Files): [string, string][] {
  return Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What each part of the evidence depends on, so that a change runs again only what it can affect. */
export class CacheKeys {
  private readonly ofMaterials: Record<Part, string>;
  readonly survey: string;

  constructor(materials: Materials, layers: Layers) {
    const { id, limits, rescue, lint, structure } = materials;
    const common = digestOf(graderVersion(), process.version, id, sorted(materials.starter), rescue);
    // Evidence gathered without bubblewrap is not reused by a run that has it.
    const running = [common, limits, layers.bubblewrap];
    const reference = sorted(filesWhere(materials.solution, isSourcePath));
    const variations = [materials.mutants, materials.alternatives].map((list) =>
      list.map(({ name, files }) => [name, sorted(files)]),
    );
    this.ofMaterials = {
      syntax: digestOf(common),
      types: digestOf(common),
      lint: digestOf(common, lint),
      structure: digestOf(common, structure),
      tests: digestOf(running, reference, sorted(materials.suites), sorted(materials.support)),
      coverage: digestOf(running),
      mutants: digestOf(running, reference, variations),
    };
    this.survey = digestOf('survey', this.ofMaterials.tests, lint, structure);
  }

  /** Gives the key of each part for one submission. */
  of(files: Files): (part: Part) => string {
    const [source, tests] = [isSourcePath, isTestPath].map((which) =>
      digestOf(sorted(filesWhere(files, which))),
    );
    const work = (part: Part): string[] =>
      part === 'tests' || part === 'structure' ? [source] : part === 'mutants' ? [tests] : [source, tests];
    return (part) => digestOf(part, this.ofMaterials[part], work(part));
  }
}
