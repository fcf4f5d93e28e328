import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError } from '../../basics/input-error';
import { installedPackages, runNpm } from '../../course/install-packages';
import { isSameIn, textOf, type Tree } from './project-tree';

export const [MANIFEST, LOCK] = ['package.json', 'package-lock.json'];

export interface Locked {
  readonly lock: Buffer;
  /** The folder that holds the installed `node_modules`. */
  readonly packages: string;
  readonly remark?: string;
}

/** npm keeps as much as it can of a lock file that is there already. */
function makeLock(manifest: string, earlier: Buffer | undefined): Buffer {
  const folder = mkdtempSync(path.join(tmpdir(), 'playmark-lock-'));
  try {
    writeFileSync(path.join(folder, MANIFEST), manifest);
    if (earlier) writeFileSync(path.join(folder, LOCK), earlier);
    runNpm(folder, 'install --package-lock-only');
    return readFileSync(path.join(folder, LOCK));
  } catch (error) {
    throw new InputError(
      `${MANIFEST}: npm could not work out the project's packages.\n  ${(error as Error).message}\n` +
        'Check that "npm install" works in the project.',
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Installs the project's packages, with a lock file that is made or mended if need be.
 * @param earlier The course's copy of the project, whose versions are kept if the project has no lock file.
 */
export function lockAndInstall(id: string, project: Tree, earlier: Tree): Locked {
  const manifest = textOf(project, MANIFEST);
  const install = (lock: Buffer, remark?: string): Locked => {
    const packages = { manifest, lock: textOf(new Map([[LOCK, lock]]), LOCK) };
    return { lock, packages: installedPackages({ id, packages }) as string, remark };
  };
  const own = project.get(LOCK);
  if (own === undefined) {
    const kept = isSameIn(project, earlier, MANIFEST) ? earlier.get(LOCK) : undefined;
    if (kept) return install(kept);
    const remark = `The project has no ${LOCK}, so one was made in solution/${id}. Everybody is marked with its versions.`;
    return install(makeLock(manifest, earlier.get(LOCK)), remark);
  }
  try {
    return install(own);
  } catch (error) {
    const mended = makeLock(manifest, own);
    if (mended.equals(own)) throw error;
    return install(
      mended,
      `The project's ${LOCK} could not be installed as it was, so the course has a mended copy.`,
    );
  }
}
