import { filesWhere, type Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { defers, type Script } from '../../runtimes/subject-process';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { dialectOf } from '../shared/compiling/dialect';

/** All that a student's tests are run against, compiled. */
export interface Implementations {
  readonly reference: readonly Script[];
  readonly alternatives: readonly (readonly Script[])[];
  readonly mutants: readonly { name: string; files: Files; modules: readonly Script[] }[];
  /** Whether any of them can leave work for later. */
  readonly defers: boolean;
}

function compileAll(materials: Materials): Implementations {
  const dialect = dialectOf(materials);
  const withChanges = (changes: Files): Script[] => {
    const files = { ...materials.starter, ...materials.solution, ...changes };
    return new CompiledProject(
      filesWhere(files, (path) => !dialect.roles.isTestCode(path)),
      dialect,
    ).programScripts();
  };
  const reference = withChanges({});
  const alternatives = materials.alternatives.map(({ files }) => withChanges(files));
  const mutants = materials.mutants.map(({ name, files }) => ({ name, files, modules: withChanges(files) }));
  const all = [reference, ...alternatives, ...mutants.map(({ modules }) => modules)];
  return { reference, alternatives, mutants, defers: all.some(defers) };
}

const known = new WeakMap<Materials, Implementations>();

export function implementationsOf(materials: Materials): Implementations {
  if (!known.has(materials)) known.set(materials, compileAll(materials));
  return known.get(materials) as Implementations;
}
