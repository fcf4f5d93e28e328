import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import type { Fault } from '../../boundary/fault';

/** The name under which a watched suite finds the function that each turn of its loops calls. */
export const LOOP_HOOK = '__playmarkLoop';

/** Taken now, since a running suite is shown an imitation. */
const { cpuUsage } = process;

const TURNS_BETWEEN_LOOKS = 1024;
/** Well under the worker's heap, since an array that grows needs room for two copies of itself. */
const MOST_HEAP_BYTES = 400 * 2 ** 20;

/** The same code on the same lines, with a call at the start of each loop's body. */
export function withWatchedLoops(code: string): string {
  const tree = ts.createSourceFile('suite.js', code, ts.ScriptTarget.Latest);
  const insertions: [offset: number, text: string][] = [];
  function visit(node: ts.Node): void {
    if (ts.isIterationStatement(node, false))
      insertions.push([node.statement.pos, `{${LOOP_HOOK}();`], [node.statement.end, '}']);
    node.forEachChild(visit);
  }
  visit(tree);
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([offset, text], index) => text + code.slice(offset, insertions[index + 1]?.[0]),
  );
  return code.slice(0, insertions[0]?.[0]) + pieces.join('');
}

function isHeapFull(): boolean {
  if (getHeapStatistics().used_heap_size < MOST_HEAP_BYTES * 1.25) return false;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return getHeapStatistics().used_heap_size > MOST_HEAP_BYTES;
}

/** Ends a suite's loop, wherever it runs, before it takes all the worker's time or memory. */
export class LoopWatch {
  private turns = 0;
  private stepBegan = cpuUsage();
  private stopped?: { readonly error: unknown };

  constructor(
    private readonly budgetMs: number,
    private readonly abandon: (fault: Fault) => unknown,
  ) {}

  beginStep(): void {
    this.stepBegan = cpuUsage();
  }

  readonly onTurn = (): void => {
    if (++this.turns % TURNS_BETWEEN_LOOKS === 0 && this.isRunaway())
      this.stopped ??= { error: this.abandon({ cause: 'time', message: 'The test did not end.' }) };
    if (this.stopped) throw this.stopped.error;
  };

  private isRunaway(): boolean {
    return cpuUsage(this.stepBegan).user / 1000 > this.budgetMs || isHeapFull();
  }
}
