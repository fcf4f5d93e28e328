import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import type * as FastCheck from 'fast-check';
import type { Link } from '../../boundary/link';
import type { Materials } from '../../course/assignment';
import { findModule, importedPath, isRelative } from '../../runtimes/resolve';
import { compile } from '../shared/compiling/compile';
import { dialectOf } from '../shared/compiling/dialect';
import { SuiteModules } from '../tests/suite-modules';

const ownRequire = createRequire(__filename);

/** Loads generators and their helpers. A hidden suite cannot be imported, so none of its inputs can be drawn. */
export class GeneratorModules {
  readonly fastCheck: typeof FastCheck;
  private readonly loaded = new Map<string, { exports: Record<string, unknown> }>();
  private readonly suites: SuiteModules;

  constructor(private readonly materials: Materials) {
    this.suites = new SuiteModules(materials);
    this.fastCheck = this.library('fast-check') as typeof FastCheck;
    // A suite that ran in this worker may have changed the sizes that are drawn.
    this.fastCheck.resetConfigureGlobal();
  }

  /** @param reference Serves the imports of the solution. */
  load(file: string, reference: Link): Record<string, unknown> {
    const { support } = this.materials;
    const require = (specifier: string): unknown => {
      if (!isRelative(specifier)) return this.library(specifier);
      const source = this.suites.subjectPath(file, specifier);
      if (source !== undefined) return reference.module(source);
      const helper = findModule(importedPath(file, specifier) ?? '', Object.keys(support));
      if (helper === undefined)
        throw new Error(`'${specifier}' is neither the solution nor a helper, so it cannot be imported.`);
      return this.load(helper, reference);
    };
    let module = this.loaded.get(file);
    if (module === undefined) {
      this.loaded.set(file, (module = { exports: {} }));
      const { code, syntax } = compile(file, support[file], dialectOf(this.materials));
      if (syntax.length > 0)
        throw new Error(`line ${syntax[0].line} of ${file} does not parse. ${syntax[0].message}`);
      compileFunction(code, ['exports', 'require', 'module'], { filename: file })(
        module.exports,
        require,
        module,
      );
    }
    return module.exports;
  }

  /** The course's copy comes before Playmark's, as it does for a suite. */
  private library(specifier: string): unknown {
    try {
      return createRequire(path.join(this.materials.root, 'package.json'))(specifier);
    } catch {
      return ownRequire(specifier);
    }
  }
}
