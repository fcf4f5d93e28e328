/** Hooks for Mocha 5 and later. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { declaresTests } from './protocol';
import { order, record, TestTree, textOf } from './record';

interface Item {
  readonly title: string;
  readonly type?: 'test' | 'hook';
  readonly parent?: Item;
  readonly tests?: Item[];
  readonly suites?: Item[];
  pending: boolean;
}

interface Runner {
  readonly suite: Item;
  on(event: string, listener: (item: Item, error?: unknown) => void): void;
}

interface Mocha {
  files: string[];
  bail(stopsAtFirstFailure: boolean): void;
  loadFiles(...args: unknown[]): void;
  /** From Mocha 7. */
  loadFilesAsync?(...args: unknown[]): Promise<void>;
}

function chosen(files: readonly string[]): string[] {
  const all = new Set([...files.map((file) => path.resolve(file)), order.suite]);
  return [...all].filter((file) => file === order.suite || !declaresTests(readFileSync(file, 'utf8')));
}

function didNotLoad(error: unknown): never {
  record({ kind: 'broke', message: textOf(error) });
  record({ kind: 'finished' });
  throw error;
}

/** Keeps the one suite out of those that the project's settings choose. */
export function chooseSuite(prototype: Mocha): void {
  const { loadFiles, loadFilesAsync } = prototype;
  if (loadFilesAsync) {
    prototype.loadFilesAsync = function (...args) {
      this.files = chosen(this.files);
      return loadFilesAsync.apply(this, args).catch(didNotLoad);
    };
    return;
  }
  prototype.loadFiles = function (...args) {
    this.files = chosen(this.files);
    this.bail(false);
    try {
      loadFiles.apply(this, args);
    } catch (error) {
      didNotLoad(error);
    }
  };
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Mocha makes a reporter with `new`.
export class Reporter {
  constructor(runner: Runner) {
    const childrenOf = (item: Item): Item[] | undefined =>
      item.tests && [...item.tests, ...(item.suites ?? [])];
    const tree = new TestTree(runner.suite, {
      childrenOf,
      titleOf: (item) => item.title,
      skip: (item) => (item.pending = true),
    }).declare();
    const ended = new Set<Item>();
    const end = (item: Item, status: 'passed' | 'failed' | 'skipped', error?: unknown): void => {
      // A test that is tried again is a copy of the one that was declared.
      const declared = (item as { retriedTest?(): Item | undefined }).retriedTest?.() ?? item;
      ended.add(declared);
      tree.ended(declared, status, error);
    };
    // After a hook fails, Mocha runs no more of its block.
    const abandon = (item: Item, error: unknown): void => {
      if (!ended.has(item)) end(item, item.pending ? 'skipped' : 'failed', error);
      childrenOf(item)?.forEach((child) => abandon(child, error));
    };
    runner.on('suite', (suite) => tree.started(suite));
    runner.on('test', (test) => tree.started(test));
    runner.on('pass', (test) => end(test, 'passed'));
    runner.on('pending', (test) => end(test, 'skipped'));
    runner.on('fail', (item, error) => {
      if (item.type === 'test') return end(item, 'failed', error);
      record({ kind: 'broke', message: textOf(error) });
      if (item.type === 'hook' && item.parent) abandon(item.parent, error);
    });
    runner.on('end', () => record({ kind: 'finished' }));
  }
}
