// The runtime of a context that runs one file of a student's own tests.
import { expect as jestExpect } from 'expect';
import { ModuleMocker } from 'jest-mock';
import { Faulted, faultOf, faultOfTest, noteAssertionClass, REFUSAL } from '../../boundary/fault';
import { leanExpect } from '../lean-expect';
import { Link } from '../../boundary/link';
import { jestObject } from '../mocking';
import { findModule } from '../resolve';
import { standIn } from '../../boundary/stand-in';
import { RELAY_MARK, type RuntimeSettings, type Runtime } from '../subject/bridge';
import { Environment } from '../subject/environment';
import { moduleLoader } from '../subject/modules';
import { sealed } from '../subject/sealed-bridge';
import { MOST_TESTS_A_FILE, NOTE_FUNCTION, type Command, type Report } from './protocol';
import { Runner } from './runner';
import { Tracer } from './trace';
import { blocksOf, Tree, type Test } from './tree';
import { loadPackage, PACKAGES_MODULE, type Bundle } from '../packages';
import type { JestGlobals } from '../styles/style-host';
import { styleOf } from '../styles/styles';
import { nodeModule } from '../subject/node-modules';

function refuse(what: string): never {
  throw new Error(`${REFUSAL} ${what} to your tests.`);
}

function linkFor(environment: Environment, defers = true): Link {
  return new Link({
    defers,
    clock: environment.clock,
    exchange: (text) => environment.bridge.exchange(RELAY_MARK + text),
    isRequired: () => true,
    refuseChange: (name) => refuse(`a way to replace the export ${name}`),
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
    refuseChange: fail,
    blame: () => false,
    isRequired: () => true,
  });
}

export const start: Runtime = (outerBridge, settingsText, factoryOf, pathsText) => {
  const settings: RuntimeSettings = JSON.parse(settingsText);
  const environment = new Environment(sealed(outerBridge), settings);
  const link = settings.remote && linkFor(environment, settings.defers);
  const runner = new Runner(environment, link);
  const tree = new Tree();
  const { parse, stringify } = JSON;
  let tests: Test[] = [];
  let tracer: Tracer | undefined;

  environment.install();
  // These would tell a test when the garbage collector had run, which is a source of chance.
  environment.lacks.withdraw('', globalThis, ['WeakRef', 'FinalizationRegistry']);
  const jest = jestObject(new ModuleMocker(globalThis), (name) => refuse(`jest.${name}`));
  const globals = { ...tree.globals(), expect: leanExpect(jestExpect), jest };
  const style = styleOf(settings.runner ?? 'jest', {
    globals: globals as unknown as JestGlobals,
    load: (name) => (name === 'chai' ? chai() : nodeModule(name, environment)),
    skipRunningTest: () => undefined,
    runSubtest: (_titles, body) => body(),
    runTestsBeforeBlocks: () => (tree.testsComeFirst = true),
  });
  Object.assign(globalThis, style.globals);

  function chai(): object {
    const bundle = paths.includes(PACKAGES_MODULE) ? (load(PACKAGES_MODULE) as Bundle) : {};
    if (!Object.hasOwn(bundle, 'chai')) return environment.lacks.standIn('chai');
    const library = loadPackage(bundle, 'chai') as { AssertionError: typeof Error };
    noteAssertionClass(library.AssertionError);
    return library;
  }

  const paths: string[] = parse(pathsText);
  const load = moduleLoader({
    environment,
    factoryOf,
    paths,
    intercept(specifier, path) {
      if (specifier === '@jest/globals') return { __esModule: true, ...globals };
      if (specifier === 'chai') return chai();
      if (style.moduleFor(specifier)) return style.moduleFor(specifier);
      if (link === undefined || path === undefined || findModule(path, paths) !== undefined) return undefined;
      const remote = findModule(path, settings.remote ?? []);
      if (remote !== undefined) return link.module(remote);
      return `${path.toLowerCase()}/`.startsWith(settings.sourceFolder ?? '')
        ? ownModule(path, link)
        : undefined;
    },
  });

  function loadFile(file: string, seed: number): Omit<Report, 'op'> {
    environment.beginTest(seed);
    try {
      load(file);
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
    if (command.do === 'load') return loadFile(command.file, command.seed);
    if (command.do === 'prepare') return (runner.prepare(tests[command.index]), {});
    tracer?.beginTest();
    const fault = runner.run(tests[command.index], tests[command.index + 1], command.seed);
    return { fault, call: fault && link?.describeCall(), trace: tracer?.endTest() };
  }

  return (message) => {
    try {
      const report = obey(parse(message));
      if (link?.lost) return environment.lastWords(link.lost);
      const lacks = environment.lacks.take();
      const fault = report.fault && { lacks, ...report.fault };
      return stringify({ op: 'done', ...report, fault, printed: environment.printer.take() });
    } catch (error) {
      return environment.lastWords(faultOf(error));
    }
  };
};
