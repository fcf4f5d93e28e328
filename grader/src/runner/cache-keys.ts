import { allChecks, checks } from '../checks/all-checks';
import type { Evidence } from '../checks/evidence';
import type { CheckKind, Materials } from '../course/assignment';
import { filesWhere, type Files } from '../basics/files';
import { isInTestFolder, isProgramPath } from '../course/project-shape';
import type { Layers } from '../sandbox/layers';
import { digestOf } from './cache';
import type { SuitePackages } from './suite-packages';
import { graderVersion } from './version';

export type Part = keyof Evidence;

function sorted(files: Files): [string, string][] {
  return Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Each check says what its evidence depends on, so that a change runs again only what it can affect. */
export class CacheKeys {
  private readonly common: string;
  private readonly ofMaterials = new Map<CheckKind, string>();
  readonly survey: string;

  constructor(materials: Materials, layers: Layers, packages: SuitePackages) {
    const { id, limits, rescue } = materials;
    this.common = digestOf(graderVersion(), id, sorted(materials.starter), rescue);
    // Evidence gathered without bubblewrap is not reused by a run that has it.
    const running = [limits, layers.bubblewrap, packages];
    for (const { kind, cacheKey } of allChecks) {
      const digest = digestOf(this.common, cacheKey.runsCode && running, cacheKey.materials?.(materials));
      this.ofMaterials.set(kind, digest);
    }
    const surveyed = allChecks.filter((check) => check.kind === 'tests' || check.settingFaults);
    this.survey = digestOf(
      'survey',
      surveyed.map(({ kind }) => this.ofMaterials.get(kind)),
    );
  }

  /** Gives the key of each part for one submission. */
  of(files: Files): (part: Part) => string {
    const work = {
      source: digestOf(sorted(filesWhere(files, isProgramPath))),
      tests: digestOf(sorted(filesWhere(files, isInTestFolder))),
    };
    const keyOf = (part: Part): string => {
      if (part === 'syntax') return digestOf(part, this.common, work);
      const { cacheKey, needs = [] } = checks[part];
      return digestOf(
        part,
        this.ofMaterials.get(part),
        cacheKey.work.map((which) => work[which]),
        needs.map(keyOf),
      );
    };
    return keyOf;
  }
}
