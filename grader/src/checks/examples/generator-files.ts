import type { Materials } from '../../course/assignment';

const GENERATOR_FILE = /\.examples\.[jt]s$/;

/** The files of generators, by path from the course folder. They are among the suites' helpers. */
export function generatorFiles({ id, support }: Pick<Materials, 'id' | 'support'>): string[] {
  return Object.keys(support)
    .filter((file) => file.startsWith(`grader/suites/${id}/`) && GENERATOR_FILE.test(file))
    .sort();
}
