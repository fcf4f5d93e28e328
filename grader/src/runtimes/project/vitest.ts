/** Hooks for Vitest 1 and later. */
import path from 'node:path';
import { order, record, TestTree, textOf, type TreeShape } from './record';

interface Task {
  readonly name: string;
  readonly filepath?: string;
  readonly tasks?: Task[];
  readonly result?: { readonly state: string; readonly errors?: readonly unknown[] };
  mode: string;
}

interface TaskRunner {
  onBeforeRunSuite(suite: Task): unknown;
  onBeforeRunTask(test: Task): unknown;
  onAfterRunTask(test: Task): unknown;
}

interface Config {
  runner?: string;
  sequence: { sequencer: unknown };
}

/** A file to run: an object since Vitest 2.1, and a pair before. */
type Specification = { readonly moduleId?: string; readonly 1?: string };

const shape: TreeShape<Task> = {
  childrenOf: (task) => task.tasks,
  titleOf: (task) => task.name,
  skip: (task) => (task.mode = 'skip'),
};

function isTheSuite(file: string | undefined): boolean {
  return file !== undefined && path.resolve(file) === order.suite;
}

function recordEnd(tree: TestTree<Task>, test: Task): void {
  const { state, errors } = test.result ?? {};
  if (state === 'pass' || state === 'fail')
    tree.ended(test, state === 'pass' ? 'passed' : 'failed', errors?.[0]);
}

/** Runs beside the tests, where it can record a test's start before the test has a chance to loop. */
export function extendRunner(Base: new (...args: never[]) => TaskRunner): unknown {
  let tree: TestTree<Task> | undefined;
  return class extends Base {
    override onBeforeRunSuite(suite: Task): unknown {
      tree ??= new TestTree(suite, shape).declare();
      tree.started(suite);
      return super.onBeforeRunSuite(suite);
    }

    override onBeforeRunTask(test: Task): unknown {
      tree?.started(test);
      return super.onBeforeRunTask(test);
    }

    override onAfterRunTask(test: Task): unknown {
      if (tree) recordEnd(tree, test);
      return super.onAfterRunTask(test);
    }
  };
}

class Sequencer {
  sort(files: readonly Specification[]): Specification[] {
    return files.filter((file) => isTheSuite(file.moduleId ?? file[1])).slice(0, 1);
  }
}

export class Reporter {
  onInit({ config, projects }: { config: Config; projects: readonly { config: Config }[] }): void {
    config.sequence.sequencer = Sequencer;
    for (const each of [config, ...projects.map((project) => project.config)])
      each.runner = path.join(__filename, '..', 'vitest-runner.mjs');
  }

  /** Before Vitest 3. */
  onFinished(files: readonly Task[] = []): void {
    const file = files.find(({ filepath }) => isTheSuite(filepath));
    const message = "The project's Vitest settings do not take this file as a suite.";
    if (file === undefined) record({ kind: 'broke', message });
    else this.recordAll(file);
    record({ kind: 'finished' });
  }

  onTestRunEnd(modules: readonly { task: Task }[]): void {
    this.onFinished(modules.map(({ task }) => task));
  }

  private recordAll(file: Task): void {
    const tree = new TestTree(file, shape);
    if (file.result?.errors?.length) record({ kind: 'broke', message: textOf(file.result.errors[0]) });
    const visit = (task: Task, hookError: unknown): void => {
      const state = task.result?.state;
      const isSkipped = ['skip', 'todo'].some((mode) => mode === task.mode || mode === state);
      // When a block's hook fails, Vitest calls its tests skipped.
      if (isSkipped) tree.ended(task, hookError && task.mode !== 'todo' ? 'failed' : 'skipped', hookError);
      else if (hookError && state === undefined) tree.ended(task, 'failed', hookError);
      else recordEnd(tree, task);
      task.tasks?.forEach((child) => visit(child, task.result?.errors?.[0] ?? hookError));
    };
    visit(file, undefined);
  }
}
