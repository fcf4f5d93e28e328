import type { Linter } from 'eslint';
import { buildFolder } from '../../basics/built';
import { Recent } from '../../basics/recent';
import type { Materials } from '../../course/assignment';
import { isJavaScript } from '../../course/file-roles';
import { CODING_STANDARD, FOR_JAVASCRIPT, FOR_JSX, RELAXED_IN_JAVASCRIPT } from './coding-standard';
import { FlatConfigArray, globals, tseslint } from './linter';

type Rules = Linter.Config['rules'];

const SCRIPT_GLOBALS = {
  ...globals.es2025,
  ...globals.node,
  ...globals.browser,
  ...globals.jest,
  ...globals.mocha,
  ...globals.vitest,
};

const configs = new Recent<Linter.Config[]>(12);

/**
 * Given a plain list, ESLint validates every rule's options again for each file. Given its own kind, it does so once.
 *
 * @param fitting Changes to the standard for a kind of file, which the course's own rules can undo.
 */
export function configFor(
  settings: Materials['lint'],
  overrides: Rules = {},
  fitting: Rules = {},
  withGlobals = false,
): Linter.Config[] {
  return configs.get(JSON.stringify([settings, overrides, fitting, withGlobals]), () => {
    const parts: Linter.Config[] = [
      {
        files: ['**/*.{ts,tsx}'],
        languageOptions: { parser: tseslint.parser, parserOptions: { tsconfigRootDir: buildFolder } },
        plugins: { '@typescript-eslint': tseslint.plugin },
        rules: settings.replace ? {} : { ...CODING_STANDARD, ...fitting },
      },
      { rules: settings.rules as Linter.RulesRecord },
      { rules: overrides, languageOptions: withGlobals ? { globals: SCRIPT_GLOBALS } : {} },
    ];
    const config = new FlatConfigArray(parts, { basePath: buildFolder });
    config.normalizeSync();
    return config;
  });
}

/** The standard as it fits one file of an adopted project. */
export function adoptedConfig(
  file: string,
  settings: Materials['lint'],
  overrides: Rules = {},
): Linter.Config[] {
  const fitting = { ...(/\.[jt]sx$/.test(file) && FOR_JSX), ...(isJavaScript(file) && FOR_JAVASCRIPT) };
  if (!isJavaScript(file)) return configFor(settings, overrides, fitting);
  return configFor(settings, { ...RELAXED_IN_JAVASCRIPT, ...overrides }, fitting, true);
}
