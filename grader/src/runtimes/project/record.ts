import { openSync, readFileSync, writeSync } from 'node:fs';
import { placeCounter, placeKey, type Order, type Place, type RunnerEvent, type Status } from './protocol';

const LONGEST_MESSAGE = 8000;

export const order = JSON.parse(readFileSync(process.env.PLAYMARK_ORDER as string, 'utf8')) as Order;

// Held from the start, since a suite may replace them with mocks.
const [write, stringify, descriptor] = [writeSync, JSON.stringify, openSync(order.events, 'a')];

/** Written at once, so that it is not lost if the next thing to run is an endless loop. */
export function record(event: RunnerEvent): void {
  write(descriptor, `${stringify(event)}\n`);
}

/** An error's message and stack, whatever was thrown. */
export function textOf(thrown: unknown): string {
  const { message, stack } = Object(thrown) as { message?: unknown; stack?: unknown };
  const parts = [message, stack].filter((part): part is string => typeof part === 'string' && part !== '');
  if (parts.length === 2 && parts[1].includes(parts[0])) parts.shift();
  if (parts.length === 0) return typeof thrown === 'object' ? 'An object was thrown.' : String(thrown);
  const text = parts.join('\n');
  // The stack is at the end.
  return text.length > LONGEST_MESSAGE
    ? `${text.slice(0, LONGEST_MESSAGE / 2)}…${text.slice(-LONGEST_MESSAGE / 2)}`
    : text;
}

/** How one runner keeps its tests and blocks. */
export interface TreeShape<Item> {
  /** Nothing, for a test. */
  childrenOf(item: Item): readonly Item[] | undefined;
  titleOf(item: Item): string;
  skip(item: Item): void;
}

/** The tests and blocks of one suite, as the runner has collected them. */
export class TestTree<Item> {
  readonly places = new Map<Item, Place>();

  constructor(
    root: Item,
    private readonly shape: TreeShape<Item>,
  ) {
    const placeOf = placeCounter();
    const visit = (parent: Item, above: readonly string[]): void => {
      for (const item of shape.childrenOf(parent) ?? []) {
        const titles = [...above, shape.titleOf(item)];
        this.places.set(item, placeOf(titles, shape.childrenOf(item) && true));
        visit(item, titles);
      }
    };
    visit(root, []);
  }

  /** Records the tests, and skips those that stopped an earlier run. */
  declare(): this {
    record({ kind: 'declared', tests: [...this.places.values()].filter(({ isBlock }) => !isBlock) });
    const skip = (item: Item): void => {
      this.shape.skip(item);
      this.shape.childrenOf(item)?.forEach(skip);
    };
    for (const [item, place] of this.places) if (order.leaveOut.includes(placeKey(place))) skip(item);
    return this;
  }

  started(item: Item): void {
    const place = this.places.get(item);
    if (place && !order.leaveOut.includes(placeKey(place))) record({ kind: 'started', place });
  }

  ended(item: Item, status: Status, error?: unknown): void {
    const place = this.places.get(item);
    if (place === undefined || place.isBlock) return;
    record({ kind: 'ended', place, status, message: status === 'failed' ? textOf(error) : undefined });
  }
}
