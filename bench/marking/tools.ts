import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { CODING_STANDARD } from '../../grader/src/checks/lint/coding-standard';
import { kitFolder } from '../../grader/src/course/course-folder';
import { writeFiles } from './workspace';

const tool = (file: string): string => path.join(kitFolder, 'node_modules', file);

export const TSC = [tool('typescript/bin/tsc')];
export const ESLINT = [tool('eslint/bin/eslint.js'), '--format', 'json'];
export const JEST = [tool('jest/bin/jest.js'), '--runInBand', '--json', '--silent'];
export const C8 = [tool('c8/bin/c8.js'), '--reporter', 'json-summary'];

export const TS_JEST = ['ts-jest', { diagnostics: false }];
export const ESBUILD = path.join(kitFolder, 'scripts/jest-transformer.js');

/** Makes a folder a project in which `tsc` checks `sources`, and ESLint holds code to the coding standard. */
export function writeToolSettings(folder: string, sources: string): void {
  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'commonjs',
    types: ['node', 'jest'],
    rootDir: '.',
    noEmit: true,
    skipLibCheck: true,
    isolatedModules: true,
  };
  writeFiles(folder, {
    'package.json': '{}',
    'tsconfig.json': JSON.stringify({ compilerOptions, include: [sources] }),
    'eslint.config.js': `const { parser, plugin } = require('typescript-eslint');
      module.exports = [{ files: ['**/*.ts'], languageOptions: { parser }, plugins: { '@typescript-eslint': plugin },
        rules: ${JSON.stringify(CODING_STANDARD)} }];`,
  });
  symlinkSync(tool(''), path.join(folder, 'node_modules'), 'junction');
}
