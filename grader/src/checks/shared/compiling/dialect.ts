import path from 'node:path';
import ts from 'typescript';
import type { Materials } from '../../../course/assignment';
import { rolesOf, type FileRoles } from '../../../course/file-roles';
import { installedPackages } from '../../../course/install-packages';
import { DEFAULT_SHAPE, type Shape } from '../../../course/project-shape';

/** How one assignment's code is to be read. */
export interface Dialect {
  readonly shape: Shape;
  readonly roles: FileRoles;
  /** What the course's tsconfig.json sets, if it has one. */
  readonly tsconfig?: ts.CompilerOptions;
  /** The options that change what compiled code does. */
  readonly emit: ts.CompilerOptions;
  /** Two dialects with the same key compile a file alike. */
  readonly key: string;
  /** The folder whose `node_modules` holds the course's packages. The first call may install them. */
  packageFolder?(): string | undefined;
}

export type DialectSource = Pick<Materials, 'id' | 'shape' | 'otherFiles' | 'packages'>;

export const KIT_DIALECT: Dialect = {
  shape: DEFAULT_SHAPE,
  roles: rolesOf(DEFAULT_SHAPE),
  emit: {},
  key: '',
};

/** Where the project seems to the compiler to be, as it reads the settings. */
const TOP = '/submission/';

function readTsconfig(
  materials: DialectSource,
  file = `${TOP}tsconfig.json`,
): ts.CompilerOptions | undefined {
  const { otherFiles = {} } = materials;
  const readFile = (name: string): string | undefined => {
    const inProject = name.slice(TOP.length);
    if (!name.startsWith(TOP)) return undefined;
    if (Object.hasOwn(otherFiles, inProject)) return Buffer.from(otherFiles[inProject], 'base64').toString();
    const packages = inProject.startsWith('node_modules/') ? installedPackages(materials) : undefined;
    return packages && ts.sys.readFile(path.join(packages, inProject));
  };
  const parsed = ts.getParsedCommandLineOfConfigFile(file, undefined, {
    readFile,
    fileExists: (name) => readFile(name) !== undefined,
    readDirectory: () => [],
    getCurrentDirectory: () => TOP,
    useCaseSensitiveFileNames: true,
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  });
  // Vite's tsconfig.json only lists others, of which the first is for the source.
  const first = parsed?.raw.files?.length === 0 ? parsed?.projectReferences?.[0]?.path : undefined;
  return first?.endsWith('.json') && first !== file ? readTsconfig(materials, first) : parsed?.options;
}

/** Syntax is never lowered, since that would change what coverage counts. The target matters only to class fields. */
function emitOptions({ runner }: Shape, written: ts.CompilerOptions = {}): ts.CompilerOptions {
  const { target, jsx, jsxFactory, jsxFragmentFactory, jsxImportSource } = written;
  const definesFields = target === undefined ? runner !== 'jest' : target >= ts.ScriptTarget.ES2022;
  return {
    useDefineForClassFields: written.useDefineForClassFields ?? definesFields,
    experimentalDecorators: written.experimentalDecorators,
    emitDecoratorMetadata: written.emitDecoratorMetadata,
    ...(jsx === ts.JsxEmit.React
      ? { jsx, jsxFactory, jsxFragmentFactory }
      : { jsx: ts.JsxEmit.ReactJSX, jsxImportSource }),
  };
}

const known = new WeakMap<Shape, Dialect>();

export function dialectOf(materials: DialectSource): Dialect {
  const { shape = DEFAULT_SHAPE } = materials;
  const packageFolder = (): string | undefined => installedPackages(materials);
  if (!shape.adopted) return materials.packages ? { ...KIT_DIALECT, packageFolder } : KIT_DIALECT;
  if (!known.has(shape)) {
    const tsconfig = readTsconfig(materials);
    const emit = emitOptions(shape, tsconfig);
    known.set(shape, {
      shape,
      roles: rolesOf(shape),
      tsconfig,
      emit,
      packageFolder,
      key: JSON.stringify([shape.runner, emit]),
    });
  }
  return known.get(shape) as Dialect;
}
