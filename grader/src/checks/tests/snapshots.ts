import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SnapshotState } from 'jest-snapshot';
import type { Materials } from '../../course/assignment';

/** The two formats differ in this line, and in how a test is named. */
const VITEST_HEADER = /^\/\/ Vitest Snapshot v1\b.*/;
const JEST_HEADER = '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing';

/** What a test's snapshots are kept under. */
export function snapshotName(titles: readonly string[], { shape }: Materials): string {
  return titles.join(shape?.runner === 'vitest' ? ' > ' : ' ');
}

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
    writeFileSync(path.join(folder, 'suite.snap'), saved.replace(VITEST_HEADER, JEST_HEADER));
    return new SnapshotState(path.join(folder, 'suite.snap'), options);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
