import type { Linter } from 'eslint';
import { js, tseslint } from './linter';

type Rules = Partial<Linter.RulesRecord>;

const recommended: Rules = Object.assign(
  {},
  js.configs.recommended.rules,
  ...tseslint.configs.recommended.map((config) => (config as Linter.Config).rules),
);

/** A standard for first-year students: likely mistakes, clear names and short functions, but not layout. */
export const CODING_STANDARD: Rules = {
  ...recommended,
  eqeqeq: 'error',
  'no-eval': 'error',
  complexity: ['error', 20],
  'max-depth': ['error', 4],
  'max-lines-per-function': ['error', { max: 60, skipBlankLines: true, skipComments: true }],
  '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
  // A stub names its parameters before it uses them.
  '@typescript-eslint/no-unused-vars': [
    'error',
    { args: 'none', caughtErrors: 'none', ignoreRestSiblings: true, varsIgnorePattern: '^_' },
  ],
  '@typescript-eslint/naming-convention': [
    'error',
    {
      selector: ['variableLike', 'classMethod', 'classProperty'],
      format: ['camelCase'],
      leadingUnderscore: 'allow',
    },
    {
      selector: 'variable',
      modifiers: ['const'],
      format: ['camelCase', 'UPPER_CASE'],
      leadingUnderscore: 'allow',
    },
    {
      selector: 'classProperty',
      modifiers: ['readonly'],
      format: ['camelCase', 'UPPER_CASE'],
      leadingUnderscore: 'allow',
    },
    { selector: 'typeLike', format: ['PascalCase'] },
  ],
  // These comments have no effect, so they cost nothing either.
  '@typescript-eslint/ban-ts-comment': 'off',
  '@typescript-eslint/triple-slash-reference': 'off',
  // A character that a student cannot see costs nothing.
  'no-irregular-whitespace': 'warn',
};

/** Tests need no annotations, and a `describe` block is one long function. */
export const RELAXED_IN_TESTS: Rules = {
  'max-lines-per-function': 'off',
  '@typescript-eslint/explicit-function-return-type': 'off',
  '@typescript-eslint/naming-convention': 'off',
  '@typescript-eslint/no-explicit-any': 'off',
};

/** A helper in JavaScript has no way to write a type or an `import`. */
export const RELAXED_IN_JAVASCRIPT: Rules = {
  '@typescript-eslint/explicit-function-return-type': 'off',
  '@typescript-eslint/no-require-imports': 'off',
};

/** A component is named as a class is, and its markup makes it long. */
export const FOR_JSX: Rules = {
  'max-lines-per-function': ['error', { max: 150, skipBlankLines: true, skipComments: true }],
  '@typescript-eslint/explicit-function-return-type': 'off',
  '@typescript-eslint/naming-convention': [
    'error',
    {
      selector: 'variableLike',
      format: ['camelCase', 'PascalCase', 'UPPER_CASE'],
      leadingUnderscore: 'allow',
    },
    { selector: 'typeLike', format: ['PascalCase'] },
  ],
};

/** No compiler checks JavaScript, so the rules that TypeScript makes needless are back on. */
export const FOR_JAVASCRIPT: Rules = {
  ...Object.fromEntries(
    Object.entries(tseslint.configs.eslintRecommended.rules ?? {})
      .filter(([rule, setting]) => setting === 'off' && rule in js.configs.recommended.rules)
      .map(([rule]) => [rule, 'error']),
  ),
  // A student may well call a variable `name` or `status`, as a browser does.
  'no-redeclare': ['error', { builtinGlobals: false }],
  // `const Stack = require('./stack')` names a class.
  '@typescript-eslint/naming-convention': FOR_JSX['@typescript-eslint/naming-convention'],
};
