import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** The folders whose code decides what the evidence is. */
const ROOMS = ['basics', 'course', 'sandbox', 'boundary', 'runtimes', 'checks', 'runner'];
const TOOLS = [
  ...['typescript', 'esbuild', 'eslint', '@eslint/js', 'typescript-eslint', 'c8'],
  ...['jest-circus', 'expect', 'jest-mock', 'jest-each', '@types/node', '@types/jest'],
];

function versionOf(tool: string): string {
  const folders = createRequire(__filename).resolve.paths(tool) ?? [];
  const manifest = folders.map((folder) => path.join(folder, tool, 'package.json')).find(existsSync);
  return manifest === undefined ? 'absent' : JSON.parse(readFileSync(manifest, 'utf8')).version;
}

let version: string | undefined;

/** A digest of the grader's own code and of its tools' versions. Two graders that share it give the same evidence. */
export function graderVersion(): string {
  if (version === undefined) {
    const digest = createHash('sha256').update(TOOLS.map(versionOf).join());
    for (const room of ROOMS) {
      const folder = path.join(__dirname, '..', room);
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
        file.replaceAll('\\', '/'),
      );
      for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
        digest.update(readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n'));
      }
    }
    version = digest.digest('hex').slice(0, 12);
  }
  return version;
}
