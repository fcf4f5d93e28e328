import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { readBytes } from '../basics/text';
import { parseScheme } from './read-scheme';
import type { Criterion, CriterionKind } from './scheme';
import type { Settings } from './settings';

/** Reads scheme.csv or scheme.xlsx. If there are both they must agree, since either could be the one that was edited. */
export function readSchemeFile(
  root: string,
  id: string,
  settings: Settings,
  kinds: readonly CriterionKind[],
): { schemeFile: string; rows: Criterion[] } {
  const [csv, xlsx] = [`specs/${id}/scheme.csv`, `specs/${id}/scheme.xlsx`];
  const [schemeFile = csv, other] = [csv, xlsx].filter((file) => isFile(path.join(root, file)));
  const read = (file: string): Criterion[] =>
    parseScheme(readBytes(path.join(root, file), file), file, settings, kinds);
  const meaning = (criteria: Criterion[]): unknown => criteria.map(({ line, ...rest }) => rest);
  const rows = read(schemeFile);
  if (other !== undefined && !isDeepStrictEqual(meaning(rows), meaning(read(other)))) {
    throw InputError.at(
      other,
      undefined,
      'this differs from scheme.csv beside it. Keep only the one that is right.',
    );
  }
  return { schemeFile, rows };
}
