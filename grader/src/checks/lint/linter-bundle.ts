// ESLint and its plug-in are some 700 files, so they are built into one. Import it through ./linter.
import type { Linter } from 'eslint';
// @ts-expect-error ESLint does not export this, so the build gives it a name.
import * as configArrays from 'eslint-flat-config-array';

export { default as js } from '@eslint/js';
export { Linter } from 'eslint';
export { default as globals } from 'globals';
export { default as tseslint } from 'typescript-eslint';

export const FlatConfigArray: new (
  configs: Linter.Config[],
  options: { basePath: string },
) => Linter.Config[] & { normalizeSync(): void } = configArrays.FlatConfigArray;
