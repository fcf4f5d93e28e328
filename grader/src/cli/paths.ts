import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';

/** Where the person typed the command. `npm run` moves to the package's folder, and leaves this behind. */
export function typedIn(): string {
  const { INIT_CWD, npm_package_json: manifest } = process.env;
  // A program started from a script inherits INIT_CWD, and may have been given a folder of its own since.
  const movedSince =
    manifest !== undefined &&
    existsSync(manifest) &&
    realpathSync(path.dirname(manifest)) !== realpathSync('.');
  return INIT_CWD === undefined || movedSince || !existsSync(INIT_CWD) ? process.cwd() : INIT_CWD;
}

export function typedPath(file: string): string {
  return path.resolve(typedIn(), file);
}
