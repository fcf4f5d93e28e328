import picomatch from 'picomatch';
import {
  DEFAULT_SHAPE,
  isInProvidedFolder,
  isInTestFolder,
  isProgramPath,
  isSourcePath,
  isTestFile,
  isTestPath,
  isWorkPath,
  type Shape,
} from './project-shape';

type PathTest = (path: string) => boolean;

/** What a file is to a project, told by its path from the project's top. */
export interface FileRoles {
  /** The student's code, which is checked and marked. */
  readonly isSource: PathTest;
  /** Source, or a helper or data file that it may import. */
  readonly isProgram: PathTest;
  /** A file that is run as tests. */
  readonly isTestFile: PathTest;
  /** A test file, or the code of a helper of tests. */
  readonly isTestCode: PathTest;
  /** A test file, or anything that belongs with the tests. */
  readonly isForTests: PathTest;
  /** Anything that a submission's `Files` can hold: its program, its tests, and their helpers. */
  readonly isWork: PathTest;
  readonly isProvided: PathTest;
  readonly isFixture: PathTest;
  /** What runs in the student's process, and so is a stand-in to a suite: the program, and the code provided to it. */
  readonly isSubject: PathTest;
}

/** JavaScript or TypeScript, in any of their forms. */
export function isCode(path: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/.test(path);
}

export function isJavaScript(path: string): boolean {
  return /\.([cm]?js|jsx)$/.test(path);
}

export function isDeclarationFile(path: string): boolean {
  return /\.d(\.[^/]*)?\.[cm]?ts$/.test(path);
}

export function isImportable(path: string): boolean {
  return isCode(path) || path.endsWith('.json');
}

/** The settings of npm, a compiler, a runner or an editor. A student's copy of one is never obeyed. */
export function isConfiguration(path: string): boolean {
  return (
    /(^|\/)(package(-lock)?\.json|[jt]sconfig[^/]*\.json|\.[^/]+(\/.*)?)$/.test(path) ||
    /(^|\/)(jest|babel|vite|vitest|eslint|prettier|webpack|rollup|postcss|tailwind|next|playwright|stryker)\.config\.[^/]+$/.test(
      path,
    )
  );
}

/** Whether this is the name of a folder where compilers and bundlers put their copies of the source. */
export function isBuiltFolder(name: string): boolean {
  return /^(dist|build|out|coverage)$/i.test(name);
}

export function matcherOf(globs: readonly string[]): PathTest {
  const isExclusion = (glob: string): boolean => /^!(?!\()/.test(glob);
  const wanted = globs.filter((glob) => !isExclusion(glob));
  const ignore = globs.filter(isExclusion).map((glob) => glob.slice(1));
  const matches = picomatch(wanted, { dot: true, ignore });
  // A path such as app/[id].js stands for itself.
  return (path) => matches(path) || wanted.includes(path);
}

const kitRoles: FileRoles = {
  isSource: isSourcePath,
  isProgram: isProgramPath,
  isTestFile,
  isTestCode: isTestPath,
  isForTests: isInTestFolder,
  isWork: isWorkPath,
  isProvided: isInProvidedFolder,
  isFixture: () => false,
  isSubject: isProgramPath,
};

/** Where globs overlap, the first of these has the file: tests, fixtures, provided, helpers of tests, source. */
function adoptedRoles(shape: Shape): FileRoles {
  const [tests, fixtures, provided, helpers] = [
    shape.tests,
    shape.fixtures,
    shape.provided,
    [...shape.testHelpers, ...shape.setup],
  ].map(matcherOf);
  const isSuite: PathTest = (path) => isCode(path) && tests(path);
  const isFixture: PathTest = (path) => !isSuite(path) && fixtures(path);
  const isProvided: PathTest = (path) => !isSuite(path) && !fixtures(path) && provided(path);
  const isOwn: PathTest = (path) => !fixtures(path) && !provided(path) && !isConfiguration(path);
  const isForTests: PathTest = (path) => isSuite(path) || (isOwn(path) && helpers(path));
  // `source` is not asked, since a student may add a file anywhere and import it.
  const isProgram: PathTest = (path) => isImportable(path) && isOwn(path) && !isForTests(path);
  return {
    isSource: (path) => isCode(path) && isProgram(path),
    isProgram,
    isTestFile: isSuite,
    isTestCode: (path) => isCode(path) && isForTests(path),
    isForTests,
    isWork: (path) => isProgram(path) || (isImportable(path) && isForTests(path)),
    isProvided,
    isFixture,
    isSubject: (path) => isProgram(path) || (isCode(path) && isProvided(path)),
  };
}

const known = new WeakMap<Shape, FileRoles>();

export function rolesOf(shape: Shape = DEFAULT_SHAPE): FileRoles {
  if (!shape.adopted) return kitRoles;
  if (!known.has(shape)) known.set(shape, adoptedRoles(shape));
  return known.get(shape) as FileRoles;
}
