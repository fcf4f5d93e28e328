import { compileFunction } from 'node:vm';
import { Recent } from '../../basics/recent';
import { refuseAlso } from '../../boundary/forgery';
import { loadPackage, PACKAGES_MODULE, type Bundle } from '../../runtimes/packages';
import { MODULE_SCOPE, type Factory } from '../../runtimes/subject/bridge';
import type { Files } from '../../basics/files';
import type { Dialect } from '../shared/compiling/dialect';
import { bundlePackages, withChaiForVitest, type Bundled } from '../shared/packages/bundle';
import { quotedImports } from '../shared/packages/quoted-imports';
import { chaiRefusal } from './chai-refusals';

const factories = new Recent<Factory>(4);
const USES_SHOULD = /\bshould\s*\(|register-should|\.should\b/;

/** The packages of the course's lock file that the suites import. */
export class LockedPackages {
  private readonly bundled?: Bundled;
  private readonly usesChai: boolean;
  private readonly usesShould: boolean;

  /** @param files The suites and their helpers. */
  constructor(files: Files, dialect: Dialect) {
    const imports = withChaiForVitest(quotedImports(files), dialect.shape.runner === 'vitest');
    this.usesChai = imports.some((specifier) => /^chai(\/|$)/.test(specifier));
    this.usesShould = this.usesChai && Object.values(files).some((text) => USES_SHOULD.test(text));
    this.bundled = bundlePackages(this.usesChai ? [...imports, 'chai'] : imports, dialect.packageFolder?.());
  }

  /**
   * Gives the function that loads a package, if it is one of these. Each is loaded afresh for each run of a suite:
   * a submission can change what it is handed, and that must not reach the next.
   */
  open(require: (specifier: string) => unknown): (specifier: string) => unknown {
    const { bundled } = this;
    if (bundled === undefined) return () => undefined;
    const make = (): Factory =>
      compileFunction(bundled.code, [...MODULE_SCOPE], { filename: PACKAGES_MODULE }) as Factory;
    const module = { exports: {} as Bundle };
    factories.get(bundled.script.key, make)(
      module.exports,
      require,
      module,
      '/node_modules/index.js',
      '/node_modules',
    );
    return (specifier) =>
      bundled.specifiers.includes(specifier) ? (loadPackage(module.exports, specifier) ?? {}) : undefined;
  }

  /** Refuses the values that could fool the suites' assertion library. Returns the function that ends that. */
  guard(): () => void {
    if (!this.usesChai) return () => undefined;
    refuseAlso(chaiRefusal(this.usesShould));
    return () => {
      refuseAlso(undefined);
      Reflect.deleteProperty(Object.prototype, 'should');
    };
  }
}
