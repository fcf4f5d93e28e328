import { didYouMean } from '../basics/suggest';
import type { ProjectMaterials } from './adopted-project';
import { rolesOf } from './file-roles';
import { underSource } from './project-shape';
import type { Settings } from './settings';

/** The starter's files that `frozen:` names, each by itself or by its folder. */
export function readFrozen(settings: Settings, { shape, starter, solution }: ProjectMaterials): string[] {
  const { isWork, isProgram } = rolesOf(shape);
  const paths = Object.keys(starter).filter(isWork);
  return settings.value.frozen.flatMap((written, index) => {
    const name = written.replaceAll('\\', '/').replace(/^\.\/|\/$/g, '');
    const files = paths.filter((file) =>
      [name, underSource(name)].some((wanted) => file === wanted || file.startsWith(`${wanted}/`)),
    );
    if (files.length === 0)
      throw settings.fault(
        ['frozen', index],
        `the starter has no ${name}.${didYouMean(underSource(name), paths)}`,
      );
    const solved = files
      .filter(isProgram)
      .find((file) => (solution[file] ?? starter[file]).trim() !== starter[file].trim());
    if (solved !== undefined) {
      throw settings.fault(
        ['frozen', index],
        `${solved} differs between the starter and the solution. Only a file that students need not change can be frozen.`,
      );
    }
    return files;
  });
}
