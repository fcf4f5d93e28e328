import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Materials } from '../course/assignment';

/** What checking an adopted project needs. A fixture is read from the starter, since the solution's may differ. */
export function givenOfProject({
  id,
  root,
  starter,
  fixtures = {},
  otherFiles = {},
  packages,
  together,
}: Materials): Partial<Materials> {
  const given = Object.keys(fixtures).filter((file) => fixtures[file].inStarter);
  const base64 = (file: string): string => readFileSync(path.join(root, 'starter', id, file), 'base64');
  return {
    fixtures: Object.fromEntries(given.map((file) => [file, { base64: base64(file), inStarter: true }])),
    otherFiles: Object.fromEntries(
      Object.entries(otherFiles).filter(([file]) => /^(package|tsconfig[^/]*)\.json$/.test(file)),
    ),
    packages,
    together: together?.filter((suite) => Object.hasOwn(starter, suite)),
  };
}
