import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { debug } from '../basics/debug';
import { isFile, isFolder } from '../basics/folders';
import { DRAFT_NAME, fileDigest, remove, writeAtomically } from '../basics/write-file';
import { storedPath, type RunRecord } from './run-record';

/** A file that a report needs in the output folder. */
export interface ReportFile {
  /** From the output folder, with `/`. */
  readonly path: string;
  /** A digest of all that it is made from. If the last run's file had the same, it is not drawn again. */
  readonly stamp?: string;
  draw(): string | Uint8Array | Promise<Uint8Array>;
}

/** Every file under one folder of the output, by its stored path. */
export function filesIn(out: string, folder: string): string[] {
  const top = path.join(out, folder);
  if (!isFolder(top)) return [];
  const names = readdirSync(top, { recursive: true, encoding: 'utf8' }).map((name) => path.join(top, name));
  return names.filter(isFile).map((file) => storedPath(out, file));
}

/** Writes one run's reports, and keeps the list of them that goes into the run's record. */
export class RunWriter {
  readonly files: RunRecord['files'] = {};

  constructor(
    private readonly out: string,
    private readonly lastFiles: RunRecord['files'] = {},
  ) {}

  async write(files: Iterable<ReportFile>): Promise<void> {
    for (const file of files) {
      const { path: name, stamp } = file;
      if (stamp !== undefined && stamp === this.lastFiles[name]?.stamp && !this.isAltered(name)) {
        this.files[name] = this.lastFiles[name];
      } else {
        const content = await file.draw();
        writeAtomically(path.join(this.out, name), content);
        this.files[name] = { digest: createHash('sha256').update(content).digest('hex'), stamp };
      }
      // The lock is renewed, and the caller's own work goes on, between files.
      await setImmediate();
    }
  }

  /** Lists a file that was written in some other way. */
  include(file: string): void {
    this.files[storedPath(this.out, file)] = { digest: fileDigest(file) ?? '' };
  }

  /** What a file holds now. An archive is handed back to be used again, so an altered one is withheld. */
  readonly earlier = (name: string): Uint8Array | undefined => {
    const file = path.join(this.out, name);
    return isFile(file) && !(name.endsWith('.zip') && this.isAltered(name)) ? readFileSync(file) : undefined;
  };

  /**
   * Removes the reports in a folder that an earlier run wrote and this one did not. Anything that a person put there stays.
   * @param isOwn Knows by its name a file of a run that left no record.
   */
  removeStale(folder: string, isOwn: (name: string) => boolean): void {
    const fold = (name: string): string => name.normalize('NFC').toLowerCase();
    const inode = (name: string): bigint => statSync(path.join(this.out, name), { bigint: true }).ino;
    const current = new Map(Object.keys(this.files).map((name) => [fold(name), name]));
    const present = folder === '.' ? readdirSync(this.out) : filesIn(this.out, folder);
    for (const name of present.filter((each) => !Object.hasOwn(this.files, each))) {
      if (!(Object.hasOwn(this.lastFiles, name) || isOwn(name) || DRAFT_NAME.test(path.basename(name))))
        continue;
      // A file system may give a name back in another letter case or Unicode form.
      const twin = current.get(fold(name));
      if (twin !== undefined && inode(twin) === inode(name)) continue;
      remove(path.join(this.out, name));
      debug(`removed ${path.join(this.out, name)}`);
    }
  }

  private isAltered(name: string): boolean {
    return name in this.lastFiles && fileDigest(path.join(this.out, name)) !== this.lastFiles[name].digest;
  }
}
