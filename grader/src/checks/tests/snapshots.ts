import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SnapshotState } from 'jest-snapshot';
import type { Materials } from '../../course/assignment';

/** A suite's saved snapshots, which grading compares with and never writes. */
export function snapshotsOf(file: string, materials: Materials): SnapshotState {
  const saved =
    materials.support[`${path.posix.dirname(file)}/__snapshots__/${path.posix.basename(file)}.snap`];
  const options = {
    updateSnapshot: 'none',
    rootDir: materials.root,
    snapshotFormat: { escapeString: false, printBasicPrototype: false },
  } as const;
  if (saved === undefined) return new SnapshotState('', options);
  // Jest reads snapshots only from a file.
  const folder = mkdtempSync(path.join(tmpdir(), 'playmark-'));
  try {
    writeFileSync(path.join(folder, 'suite.snap'), saved);
    return new SnapshotState(path.join(folder, 'suite.snap'), options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
