import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { remove, writeAtomically } from '../../basics/write-file';
import { loadAssignment } from '../../checks/load-assignment';
import type { Assignment } from '../../course/assignment';
import { readProjectTree, writeTree, type Tree } from './project-tree';

/** The assignment in a temporary course, so that the real one changes only once all has gone well. */
export class DraftCourse {
  readonly folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'playmark-adopt-')));

  constructor(private readonly id: string) {}

  writeTree(folder: string, tree: Tree): void {
    writeTree(path.join(this.folder, folder), tree);
  }

  write(file: string, content: string | Buffer): void {
    writeAtomically(path.join(this.folder, file), content);
  }

  /** A copy of the project in which its own tools can run, and leave what they like. */
  workplace(project: Tree, packages: string): string {
    const folder = path.join(this.folder, 'workplace');
    writeTree(folder, project);
    symlinkSync(path.join(packages, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
    return folder;
  }

  load(settings: string): Assignment {
    this.write(`specs/${this.id}/assignment.yaml`, settings);
    return loadAssignment(this.folder, this.id);
  }

  close(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Makes a folder of the course hold just these files, apart from packages and history. */
export function replaceTree(folder: string, tree: Tree): void {
  for (const file of readProjectTree(folder).keys()) if (!tree.has(file)) remove(path.join(folder, file));
  writeTree(folder, tree);
}
