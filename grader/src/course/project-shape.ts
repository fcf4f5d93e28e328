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
