const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const tseslint = require('typescript-eslint');

/** Data flows down this list: a folder may import only from those before it. */
const rooms = [
  'basics',
  'course',
  'intake',
  'sandbox',
  'boundary',
  'runtimes',
  'checks',
  'runner',
  'marking',
  'similarity',
  'store',
  'reports',
  'lms',
  'authoring',
  'student',
  'app',
  'desk',
  'cli',
];

const oneWayImports = rooms.slice(0, -1).map((room, index) => ({
  files: [`grader/src/${room}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${rooms.slice(index + 1).join('|')})/`,
            message: `${room}/ may import only from the folders before it in docs/architecture.md.`,
          },
        ],
      },
    ],
  },
}));

module.exports = defineConfig(
  // Sample submissions are wrong on purpose, and reports/ is output.
  {
    ignores: [
      'data/sample-class/',
      'reports/',
      'handouts/',
      'coverage/',
      'dist/',
      'grader/test/adopt/fixtures/',
    ],
  },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: {
        __dirname: 'readonly',
        __filename: 'readonly',
        setImmediate: 'readonly',
        process: 'readonly',
        console: 'readonly',
      },
    },
  },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.strict],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    // A stub names its parameters for the student, and does not use them yet.
    files: ['starter/*/src/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  {
    files: ['**/*.test.ts', '**/test/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    // The grader runs as bundles, so a path beside a source file leads nowhere.
    files: ['grader/src/**/*.ts'],
    ignores: ['grader/src/basics/built.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: '__dirname', message: 'Use basics/built.ts.' }],
    },
  },
  oneWayImports,
);
