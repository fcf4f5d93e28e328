import ts from 'typescript';
import type { Dialect } from '../compiling/dialect';
import { COMPILER_OPTIONS } from './type-library';

/** The options of a tsconfig.json that say what counts as an error, as opposed to where files are. */
const STRICTNESS =
  /^(strict\w*|no(Implicit|Unused|Unchecked(?=Indexed)|Fallthrough|PropertyAccess)\w+|allow(Unreachable|Unused)\w+|exactOptionalPropertyTypes|useUnknownInCatchVariables)$/;

/** The options that types are checked with. A course's own tsconfig.json sets how strict they are. */
export function checkingOptions({ shape, tsconfig, emit }: Dialect): ts.CompilerOptions {
  if (!shape.adopted) return COMPILER_OPTIONS;
  const strictness = Object.entries(tsconfig ?? {}).filter(([option]) => STRICTNESS.test(option));
  return {
    ...COMPILER_OPTIONS,
    ...emit,
    // This form of module allows `import.meta` and `import x = require()` alike.
    module: ts.ModuleKind.Preserve,
    allowJs: true,
    checkJs: true,
    // JavaScript has no annotations, so strict checking would fault every parameter.
    strict: false,
    noImplicitOverride: false,
    ...Object.fromEntries(strictness),
  };
}
