// Loaded by a project's own runner, through the one-line files of checks/tests/together/runner-command.ts.
export * as jest from './jest';
export * as mocha from './mocha';
export * as node from './node';
export * as vitest from './vitest';
