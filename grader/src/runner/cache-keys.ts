import { allChecks, checks } from '../checks/all-checks';
import type { Evidence } from '../checks/evidence';
import type { CheckKind, Materials } from '../course/assignment';
import { filesWhere, type Files } from '../basics/files';
import { rolesOf, type FileRoles } from '../course/file-roles';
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
  private readonly roles: FileRoles;
  readonly survey: string;

  constructor(materials: Materials, layers: Layers, packages: SuitePackages, uncontained = false) {
    const { id, limits, rescue, shape, fixtures, otherFiles, together } = materials;
    this.roles = rolesOf(shape);
    this.common = digestOf(graderVersion(), id, sorted(materials.starter), rescue, [
      shape,
      fixtures,
      otherFiles,
      materials.packages,
      together,
    ]);
    // Evidence gathered without bubblewrap is not reused by a run that has it.
    const running = [limits, layers.bubblewrap, packages, together && uncontained];
    for (const { kind, cacheKey } of allChecks) {
      const digest = digestOf(this.common, cacheKey.runsCode && running, cacheKey.materials?.(materials));
      this.ofMaterials.set(kind, digest);
    }
    const surveyed = allChecks.filter((check) => check.kind === 'tests' || check.settingFaults);
    this.survey = digestOf(
      'survey',
      together && materials.checks,
      surveyed.map(({ kind }) => this.ofMaterials.get(kind)),
    );
  }

  /** Gives the key of each part for one submission. */
  of(files: Files): (part: Part) => string {
    const work = {
      source: digestOf(sorted(filesWhere(files, this.roles.isProgram))),
      tests: digestOf(sorted(filesWhere(files, this.roles.isForTests))),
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
