/** Hooks for node:test. It runs the suite in this process, as `node --test` would in a child. */
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { placeCounter, placeKey } from './protocol';
import { order, record, textOf } from './record';

interface TestEvent {
  readonly type: string;
  readonly data: {
    readonly name: string;
    readonly nesting: number;
    readonly skip?: unknown;
    readonly todo?: unknown;
    readonly details?: { readonly type?: string; readonly error?: { readonly cause?: unknown } };
  };
}

// Held from the start, since a suite may replace it with a mock.
const realSetImmediate = setImmediate;

export function followTests(): void {
  // A process that the suite forks would inherit these.
  process.execArgv = process.execArgv.filter((flag) => !flag.includes('.playmark'));
  if (!isMainThread || process.argv[1] !== order.suite) return;
  const tests = createRequire(__filename)('node:test') as typeof import('node:test');
  const placeOf = placeCounter();
  let hasBegun = false;
  process.on('uncaughtExceptionMonitor', (error) => {
    if (!hasBegun) record({ kind: 'broke', message: textOf(error) });
  });
  tests.beforeEach(async (context) => {
    hasBegun = true;
    // The reporter is behind a stream, and must have the last test's verdict before this one can loop.
    await new Promise((resolve) => realSetImmediate(resolve));
    const place = placeOf((context as { fullName: string }).fullName.split(' > '));
    if (order.leaveOut.includes(placeKey(place))) throw new Error('This test stopped an earlier run.');
    record({ kind: 'started', place });
  });
}

// eslint-disable-next-line require-yield -- Node wants a generator, and this one prints nothing.
export async function* reporter(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  const placeOf = placeCounter();
  const open: string[] = [];
  for await (const { type, data } of events) {
    if (type === 'test:start') open[data.nesting] = data.name;
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const error = data.details?.error;
    const message = error && textOf(error.cause ?? error);
    if (data.details?.type === 'suite') {
      if (message && error.cause instanceof Object) record({ kind: 'broke', message });
      continue;
    }
    const isSkipped = (data.skip ?? data.todo ?? false) !== false;
    const status = isSkipped ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed';
    record({ kind: 'ended', place: placeOf([...open.slice(0, data.nesting), data.name]), status, message });
  }
  record({ kind: 'finished' });
}
