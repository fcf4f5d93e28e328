import type { YamlPath } from '../basics/yaml-file';
import { inMarks, type Settings } from './settings';

export function refuseRepeats(
  settings: Settings,
  setting: string,
  names: readonly (string | number)[],
): void {
  const folded = names.map((name) => String(name).toLowerCase());
  const index = folded.findIndex((name, at) => folded.indexOf(name) !== at);
  if (index >= 0)
    throw settings.fault([setting, index], `${setting} has "${names[index]}" twice. Change one.`);
}

export function readCap(settings: Settings, path: YamlPath, written: number | string, total: number): number {
  const cap = inMarks(written, total);
  if (cap <= total) return cap;
  if (cap === 100) return total;
  throw settings.fault(
    path,
    `${written} is more than the scheme's ${total} marks. For a share of them, add "%".`,
  );
}
