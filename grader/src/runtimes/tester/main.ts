// The runtime of a context that runs one file of a student's own tests.
import { expect as jestExpect } from 'expect';
import { Faulted, faultOf, faultOfTest, noteAssertionClass, REFUSAL } from '../../boundary/fault';
import { leanExpect } from '../lean-expect';
import { Link } from '../../boundary/link';
import { Mocking } from '../mocks/mocking';
import type { ModuleHost } from '../mocks/module-mocks';
import { findModule, importedPath, isRelative } from '../resolve';
import { standIn } from '../../boundary/stand-in';
import { RELAY_MARK, type RuntimeSettings, type Runtime } from '../subject/bridge';
import { Environment } from '../subject/environment';
import { ModuleLoader } from '../subject/modules';
import { sealed } from '../subject/sealed-bridge';
import { MOST_TESTS_A_FILE, NOTE_FUNCTION, type Command, type Report } from './protocol';
import { ContractWatch } from './contract-watch';
import { Runner } from './runner';
import { Tracer } from './trace';
import { blocksOf, Tree, type Test } from './tree';
import type { JestGlobals } from '../styles/style-host';
import { styleOf } from '../styles/styles';
import { PROGRAM_HELPER } from '../given-modules';
import { remoteProgramModule } from '../program/remote-program';
import { programModule } from '../program/run-program';

function refuse(what: string): never {
  throw new Error(`${REFUSAL} ${what} to your tests.`);
}

function linkFor(environment: Environment, defers = true): Link {
  return new Link({
    defers,
    clock: environment.clock,
    exchange: (text) => environment.bridge.exchange(RELAY_MARK + text),
    isRequired: () => true,
    unloadable: new Map(),
  });
}

/** A file of the student's own making, which the implementation under test does not have. */
function ownModule(path: string, link: Link): object {
  const fault = { cause: 'missing-export', message: `${path} is not one of the starter's files.` } as const;
  const fail = (): never => {
    throw new Faulted((link.fault ??= fault));
  };
  return standIn(path, {
    loaded: { fault },
    fail,
    read: fail,
    replace: fail,
    blame: () => false,
    isRequired: () => true,
  });
}

function hostOver(
  loader: ModuleLoader,
  paths: string[],
  settings: RuntimeSettings,
  testFile: () => string,
): ModuleHost {
  const known = [...new Set([...paths, ...(settings.remote ?? [])])];
  return {
    paths,
    nodeModules: settings.nodeNames['node:'].split(' '),
    importer: () => loader.loading ?? testFile(),
    nameOf({ importer, specifier }): string {
      if (!isRelative(specifier)) return specifier.replace(/^node:/, '');
      const wanted = importedPath(importer, specifier) ?? '';
      return `/${findModule(wanted, known) ?? wanted}`;
    },
    actual: (wanted) => loader.actual(wanted),
    model: (wanted) => loader.actual(wanted),
    loadFile: (path) => loader.load(path),
    useRegistry: (registry) => loader.useRegistry(registry),
  };
}

export const start: Runtime = (outerBridge, settingsText, factoryOf, pathsText) => {
  const settings: RuntimeSettings = JSON.parse(settingsText);
  const environment = new Environment(sealed(outerBridge), settings);
  const link = settings.remote && linkFor(environment, settings.defers);
  const runner = new Runner(environment, link);
  const tree = new Tree();
  const { parse, stringify } = JSON;
  let testFile = '';
  let tests: Test[] = [];
  let tracer: Tracer | undefined;
  let watch: ContractWatch | undefined;

  environment.install();
  // These would tell a test when the garbage collector had run, which is a source of chance.
  environment.lacks.withdraw('', globalThis, ['WeakRef', 'FinalizationRegistry']);
  const paths: string[] = parse(pathsText);
  const loader: ModuleLoader = new ModuleLoader({
    environment,
    factoryOf,
    paths,
    mockFor: (wanted) => mocking.modules.find(wanted),
    turn: link && ((): boolean => link.turn()),
    onOutside: (name, exports) =>
      !/^(assert|events|chai)\b/.test(name) && mocking.replacements?.watchModule(name, exports),
    intercept(specifier, path) {
      if (specifier === '@jest/globals') return { __esModule: true, ...globals };
      if (PROGRAM_HELPER.test(specifier))
        return link ? remoteProgramModule(link) : programModule({ environment, paths, factoryOf, loader });
      if (specifier === 'chai') return chai();
      if (style.moduleFor(specifier)) return style.moduleFor(specifier);
      if (watch !== undefined) return watch.module(path);
      if (link === undefined || path === undefined || findModule(path, paths) !== undefined) return undefined;
      const remote = findModule(path, settings.remote ?? []);
      if (remote !== undefined) return link.module(remote, mocking.modules.registry);
      return `${path.toLowerCase()}/`.startsWith(settings.sourceFolder ?? '')
        ? ownModule(path, link)
        : undefined;
    },
  });
  const mocking: Mocking = new Mocking({
    clock: environment.clock,
    process,
    host: hostOver(loader, paths, settings, () => testFile),
    oldJest: settings.project.oldJest,
    configured: settings.project.mocking,
    refuse: (name) => refuse(`jest.${name}`),
    remote: link && {
      link,
      isSecret: true,
      disk: loader.files.disk,
      seesGlobal: (name) => !Object.hasOwn(style.globals, name) && name !== NOTE_FUNCTION,
      moduleName: (name) => name,
    },
  });
  const globals = { ...tree.globals(), expect: leanExpect(jestExpect), ...mocking.globals };
  const style: ReturnType<typeof styleOf> = styleOf(settings.runner ?? 'jest', {
    globals: globals as unknown as JestGlobals,
    load: (name) => (name === 'chai' ? chai() : loader.outside(name)),
    skipRunningTest: () => undefined,
    runSubtest: (_titles, body) => body(),
    runTestsBeforeBlocks: () => (tree.testsComeFirst = true),
  });
  Object.assign(globalThis, style.globals);

  function chai(): object {
    const library = loader.outside('chai') as { AssertionError: typeof Error };
    if (Object.hasOwn(library, 'AssertionError')) noteAssertionClass(library.AssertionError);
    return library;
  }

  function loadFile({ file, seed, watching }: Extract<Command, { do: 'load' }>): Omit<Report, 'op'> {
    environment.beginTest(seed);
    try {
      mocking.beginFile();
      if (watching && link === undefined) watch = new ContractWatch(loader, paths, watching);
      loader.load((testFile = file));
      environment.bridge.drain();
      tests = tree.tests();
      if (tests.length > MOST_TESTS_A_FILE)
        throw new Error(`A file may hold at most ${MOST_TESTS_A_FILE} tests.`);
    } catch (error) {
      return { fault: faultOfTest(error) };
    }
    const hasSetUp = ({ block }: Test): boolean =>
      blocksOf(block).some(({ hooks }) => hooks.beforeAll.length > 0);
    return {
      tests: tests.map((test) => ({ titles: test.titles, body: test.source, hasSetUp: hasSetUp(test) })),
    };
  }

  function obey(command: Command): Omit<Report, 'op'> {
    if (command.do === 'load' && command.tracing) {
      tracer = new Tracer(command.tracing);
      Object.assign(globalThis, { [NOTE_FUNCTION]: tracer.note });
    }
    if (command.do === 'load') return loadFile(command);
    if (command.do === 'prepare') return (runner.prepare(tests[command.index]), {});
    tracer?.beginTest();
    mocking.beginTest();
    const fault = runner.run(tests[command.index], tests[command.index + 1], command.seed);
    mocking.endTest();
    return { fault, call: fault && link?.describeCall(), trace: tracer?.endTest() };
  }

  return (message) => {
    try {
      const report = obey(parse(message));
      if (link?.lost) return environment.lastWords(link.lost);
      const lacks = environment.lacks.take();
      const fault = report.fault && { lacks, ...report.fault };
      return stringify({
        op: 'done',
        ...report,
        fault,
        watched: watch?.take(),
        printed: environment.printer.take(),
      });
    } catch (error) {
      return environment.lastWords(faultOf(error));
    }
  };
};
