/** Where an assignment's project keeps each kind of file. Paths are from the project's top, with `/`. */
export const SHAPE = {
  sourceFolder: 'src',
  testFolder: 'test',
  /** The course's own code beside the student's. The student's copy of it is never used. */
  providedFolder: 'ui',
  /** The code that is checked and marked. */
  codeExtension: '.ts',
  /** What that code may import besides. These are run or read, and not checked. */
  helperExtensions: ['.js', '.json'],
  /** `game.test.ts` is run as tests, in any letter case. The first is the one that Playmark writes. */
  testSuffixes: ['.test', '.spec'],
} as const;

/** In the order in which an import tries them. */
export const WORK_EXTENSIONS: readonly string[] = [SHAPE.codeExtension, ...SHAPE.helperExtensions];

export function isInSourceFolder(path: string): boolean {
  return path.startsWith(`${SHAPE.sourceFolder}/`);
}

export function isInTestFolder(path: string): boolean {
  return path.startsWith(`${SHAPE.testFolder}/`);
}

export function isInProvidedFolder(path: string): boolean {
  return path.startsWith(`${SHAPE.providedFolder}/`);
}

export function isSourcePath(path: string): boolean {
  return isInSourceFolder(path) && path.endsWith(SHAPE.codeExtension);
}

export function isTestPath(path: string): boolean {
  return isInTestFolder(path) && path.endsWith(SHAPE.codeExtension);
}

export function hasTestSuffix(path: string): boolean {
  return SHAPE.testSuffixes.some((suffix) => path.toLowerCase().endsWith(suffix + SHAPE.codeExtension));
}

/** A file that is run as tests, as opposed to a helper beside them. */
export function isTestFile(path: string): boolean {
  return isInTestFolder(path) && hasTestSuffix(path);
}

export function hasWorkExtension(path: string): boolean {
  return WORK_EXTENSIONS.some((extension) => path.endsWith(extension));
}

/** Source, or a helper or data file beside it. */
export function isProgramPath(path: string): boolean {
  return isInSourceFolder(path) && hasWorkExtension(path);
}

/** Anything that a submission's `Files` can hold: its program, its tests, and their helpers. */
export function isWorkPath(path: string): boolean {
  return (isInSourceFolder(path) || isInTestFolder(path)) && hasWorkExtension(path);
}

/** A file's path in the source folder, whether or not it was written with that folder's name. */
export function underSource(file: string): string {
  return isInSourceFolder(file) ? file : `${SHAPE.sourceFolder}/${file}`;
}

export const RUNNERS = ['jest', 'vitest', 'mocha', 'node'] as const;

/** The runner's settings for mocks and timers, by Jest's names. */
export interface MockSettings {
  readonly automock?: boolean;
  readonly clearMocks?: boolean;
  readonly resetMocks?: boolean;
  readonly restoreMocks?: boolean;
  readonly resetModules?: boolean;
  readonly fakeTimers?: Readonly<Record<string, unknown>>;
}

/** Where an assignment's project keeps each kind of file, as globs from the project's top. */
export interface Shape {
  /** False for a project that is laid out as the kit's are. */
  readonly adopted: boolean;
  /** The student's code. */
  readonly source: readonly string[];
  /** The course's code beside it. The student's copy of it is never used. */
  readonly provided: readonly string[];
  /** The files that are run as tests. */
  readonly tests: readonly string[];
  /** Code that belongs with the tests, and is not run by itself. */
  readonly testHelpers: readonly string[];
  /** Files that the code or the tests read. */
  readonly fixtures: readonly string[];
  /** As Jest's `moduleNameMapper`: a regular expression, and what to try in place of an import that matches it. */
  readonly aliases: Readonly<Record<string, readonly string[]>>;
  /** The paths of the files that run before each suite. */
  readonly setup: readonly string[];
  readonly runner: (typeof RUNNERS)[number];
  readonly mocking?: MockSettings;
  /** Whether a test that is marked as skipped is run all the same. */
  readonly runSkipped: boolean;
}

export const DEFAULT_SHAPE: Shape = {
  adopted: false,
  source: [`${SHAPE.sourceFolder}/**`],
  provided: [`${SHAPE.providedFolder}/**`],
  tests: SHAPE.testSuffixes.map((suffix) => `${SHAPE.testFolder}/**/*${suffix}${SHAPE.codeExtension}`),
  testHelpers: [`${SHAPE.testFolder}/**`],
  fixtures: [],
  aliases: {},
  setup: [],
  runner: 'jest',
  runSkipped: false,
};
