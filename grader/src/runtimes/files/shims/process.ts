// All that streams use of `process`.
import { queueMicrotask } from './microtask';

export function nextTick(run: (...args: unknown[]) => void, ...args: unknown[]): void {
  queueMicrotask(() => run(...args));
}
