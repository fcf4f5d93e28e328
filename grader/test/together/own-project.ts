import path from 'node:path';
import { GENEROUS, type OwnProject } from '../../src/checks/tests/together/own-project';
import { canContainProjects } from '../../src/sandbox/project-launch';

/** A project that uses this repository's own packages. */
export function projectOf(
  runner: OwnProject['runner'],
  script: string,
  files: Record<string, string>,
): OwnProject {
  const all = { 'package.json': JSON.stringify({ scripts: { test: script } }), ...files };
  const encoded = Object.entries(all).map(([name, text]) => [name, Buffer.from(text).toString('base64')]);
  return { runner, files: Object.fromEntries(encoded), packages: path.resolve(__dirname, '../../..') };
}

export const settings = { contained: true, allowance: { ...GENEROUS, stepMs: 1500 }, memoryMb: 64 };

/** A `describe` that needs the sandbox. Without it, the block is skipped with the reason, or fails in CI. */
export function describeContained(title: string, body: () => void) {
  if (canContainProjects() || process.env.CI) return describe(title, body);
  process.stderr.write(`Skipped: ${title}: bubblewrap 0.8 or later cannot run here\n`);
  describe.skip(title, body);
}
