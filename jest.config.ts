/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

const config: Config = {
  // The public tests under starter/ are left out: they fail until a student fills in the stubs.
  roots: ['<rootDir>/grader', '<rootDir>/solution'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/fixtures/'],
  // The small projects there share their packages' names with their starters.
  modulePathIgnorePatterns: ['<rootDir>/grader/test/adopt/fixtures/'],
  // Dolos is published only as ES modules, which Jest cannot require.
  transform: { '(\\.ts|dolos-core.*\\.js)$': '<rootDir>/scripts/jest-transformer.js' },
  transformIgnorePatterns: ['/node_modules/(?!@dodona/dolos-core/)'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testTimeout: 360_000,
  // One more than two cores, since many tests wait on a terminal, a server or a clock.
  maxWorkers: 3,
  testSequencer: '<rootDir>/scripts/test-order.js',
  workerIdleMemoryLimit: '1GB',
};

export default config;
