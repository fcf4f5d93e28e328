import { accessSync, constants } from 'node:fs';
import path from 'node:path';

/** The full path of a system program, if it is installed. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** A `describe` that needs a system program. Without it, the block is skipped with the reason, or fails in CI. */
export function describeWith(program: string, title: string, body: (programPath: string) => void) {
  const found = findProgram(program);
  if (found !== undefined) return describe(title, () => body(found));
  const reason = `${title}: ${program} is not installed`;
  if (process.env.CI) {
    return test(title, () => {
      throw new Error(reason);
    });
  }
  process.stderr.write(`Skipped: ${reason}\n`);
  test.skip(reason, () => undefined);
}
