import type { MockMetadata, ModuleMocker } from 'jest-mock';
import { isObject } from '../../boundary/wire';
import { findModule } from '../resolve';

/** An import, as it is written and where. */
export interface Import {
  readonly importer: string;
  readonly specifier: string;
}

/** What `jest.mock` needs of whatever loads the tests. */
export interface ModuleHost {
  /** The files that the tests can load, among which are those of `__mocks__` folders. */
  readonly paths: readonly string[];
  readonly nodeModules: readonly string[];
  /** The file that is being loaded, or else the test file. */
  importer(): string;
  /** `/` and a file's path, or the name of a package or of Node's module without `node:`. */
  nameOf(wanted: Import): string;
  actual(wanted: Import): unknown;
  /** What an automatic mock copies the outline of. */
  model(wanted: Import): unknown;
  loadFile(path: string): unknown;
  /** Modules that were loaded under one number are loaded afresh under another. */
  useRegistry(registry: number): void;
}

interface Mock extends Import {
  readonly factory?: () => unknown;
}

/** A sandbox cannot make code from text, which is how Jest would give a mock its name. */
function withoutNames(metadata: MockMetadata<unknown>): MockMetadata<unknown> {
  delete metadata.name;
  Object.values<MockMetadata<unknown>>(metadata.members ?? {}).forEach(withoutNames);
  return metadata;
}

/** Which modules one test file has mocked, and with what. */
export class ModuleMocks {
  registry = 0;
  /** Changes whenever `names` or `registry` does. */
  version = 0;
  private readonly mocks = new Map<string, Mock>();
  private readonly made = new Map<string, unknown>();
  private readonly manualMocks: readonly string[];
  private lastRegistry = 0;
  /** The file whose factory is running. */
  private making?: string;

  constructor(
    private readonly host: ModuleHost,
    private readonly mocker: ModuleMocker,
  ) {
    this.manualMocks = host.paths.filter((path) => /(^|\/)__mocks__\//.test(path));
    // As in Jest, a package's mock is used unasked, and one of Node's is not.
    for (const path of this.manualMocks) {
      const specifier = path.replace(/^.*__mocks__\/|(\/index)?\.\w+$/g, '');
      if (!host.nodeModules.includes(specifier)) this.set(specifier, { importer: path, specifier });
    }
  }

  get names(): string[] {
    return [...this.mocks.keys()];
  }

  /** The mock that an import gets, if it gets one. */
  find(wanted: Import): { exports: unknown } | undefined {
    if (this.mocks.size === 0) return undefined;
    const name = this.host.nameOf(wanted);
    const isOwnMock = this.manualMockOf(name) === wanted.importer;
    return this.mocks.has(name) && !isOwnMock ? { exports: this.mockOf(name) } : undefined;
  }

  mockOf(name: string, mock = this.mocks.get(name) as Mock): unknown {
    const key = `${this.registry} ${name}`;
    if (!this.made.has(key)) this.made.set(key, this.make(name, mock));
    return this.made.get(key);
  }

  mock(specifier: string, factory?: () => unknown): void {
    const wanted = this.importOf(specifier);
    const name = this.host.nameOf(wanted);
    this.set(name, { ...wanted, factory });
  }

  unmock(specifier: string): void {
    this.mocks.delete(this.host.nameOf(this.importOf(specifier)));
    this.version++;
  }

  requireMock(specifier: string): unknown {
    const wanted = this.importOf(specifier);
    const name = this.host.nameOf(wanted);
    return this.mockOf(name, this.mocks.get(name) ?? wanted);
  }

  automatic(wanted: Import): unknown {
    const model = this.host.model(wanted);
    const metadata = this.mocker.getMetadata(model);
    const mock = metadata && this.mocker.generateFromMetadata(withoutNames(metadata));
    // A stand-in for a module does not list this among its members.
    if (isObject(mock) && Object(model).__esModule === true) Object.assign(mock, { __esModule: true });
    return mock;
  }

  /** Starts to load every module afresh. Returns the function that goes back to those loaded before. */
  reset(): () => void {
    const before = this.registry;
    this.use(++this.lastRegistry);
    return () => this.use(before);
  }

  importOf(specifier: string): Import {
    return { importer: this.making ?? this.host.importer(), specifier: String(specifier) };
  }

  private set(name: string, mock: Mock): void {
    this.mocks.set(name, mock);
    this.version++;
  }

  private use(registry: number): void {
    this.host.useRegistry((this.registry = registry));
    this.version++;
  }

  private manualMockOf(name: string): string | undefined {
    if (name.startsWith('/'))
      return findModule(name.slice(1).replace(/([^/]*)\.\w+$/, '__mocks__/$1'), this.manualMocks);
    const inFolder = this.manualMocks.map((path) => path.replace(/^.*__mocks__\//, ''));
    return this.manualMocks[inFolder.indexOf(findModule(name, inFolder) ?? '')];
  }

  private make(name: string, mock: Mock): unknown {
    const manual = this.manualMockOf(name);
    const outer = this.making;
    this.making = mock.factory && mock.importer;
    try {
      if (mock.factory) return mock.factory();
      return manual === undefined ? this.automatic(mock) : this.host.loadFile(manual);
    } finally {
      this.making = outer;
    }
  }
}
