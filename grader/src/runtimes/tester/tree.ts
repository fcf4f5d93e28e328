import { bind as bindEach } from 'jest-each';
import type { Fault } from '../../boundary/fault';
import { faultOfTest } from '../../boundary/fault';
import { convertDescriptorToString } from './shims/jest-util';
import { asWritten } from '../styles/style-host';

export type Body = (done?: (error?: unknown) => void) => unknown;
type Mode = 'skip' | 'only' | undefined;

export interface Block {
  readonly parent?: Block;
  readonly titles: readonly string[];
  readonly mode: Mode;
  readonly hooks: Record<'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll', Body[]>;
  prepared?: boolean;
  /** Fails every test in the block. */
  fault?: Fault;
}

export interface Test {
  readonly block: Block;
  readonly titles: readonly string[];
  readonly mode: Mode;
  readonly body: Body;
  readonly source: string;
  readonly failing: boolean;
}

/** The blocks round a test, outermost first. */
export function blocksOf(block: Block): Block[] {
  return block.parent === undefined ? [block] : [...blocksOf(block.parent), block];
}

function newBlock(parent: Block | undefined, titles: string[], mode: Mode): Block {
  return { parent, titles, mode, hooks: { beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] } };
}

/** @param depth How many blocks all of these tests share. */
function ownTestsFirst(tests: readonly Test[], depth: number): Test[] {
  const innerBlock = (test: Test): Block | undefined => blocksOf(test.block)[depth];
  const inner = [...new Set(tests.map(innerBlock))].filter((block) => block !== undefined);
  const within = (block: Block | undefined): Test[] => tests.filter((test) => innerBlock(test) === block);
  return [...within(undefined), ...inner.flatMap((block) => ownTestsFirst(within(block), depth + 1))];
}

const sourceOf = Function.prototype.toString;

/** Collects what one test file declares, through the same globals as Jest's. */
export class Tree {
  /** Whether each block's own tests run before the blocks inside it, as in Mocha. */
  testsComeFirst = false;
  private readonly declared: Test[] = [];
  private current = newBlock(undefined, [], undefined);
  private tableSource?: string;
  private closed = false;

  /** The tests that Jest would run. No more can be declared after this. */
  tests(): Test[] {
    this.closed = true;
    const ordered = this.testsComeFirst ? ownTestsFirst(this.declared, 1) : this.declared;
    const unskipped = ordered.filter(({ mode }) => mode !== 'skip');
    const focused = unskipped.filter(({ mode }) => mode === 'only');
    return focused.length > 0 ? focused : unskipped;
  }

  globals(): Record<string, unknown> {
    const describe = Object.assign(this.describer(undefined), {
      skip: this.describer('skip'),
      only: this.describer('only'),
    });
    const variants = (mode: Mode): object =>
      Object.assign(this.tester(mode), { failing: this.tester(mode, true) });
    const test = Object.assign(variants(undefined), {
      skip: variants('skip'),
      only: variants('only'),
      todo: () => undefined,
    });
    const hooks = Object.keys(this.current.hooks).map((name) => [
      name,
      (body: Body) => void this.current.hooks[name as keyof Block['hooks']].push(body),
    ]);
    return {
      ...Object.fromEntries(hooks),
      ...{ describe, fdescribe: describe.only, xdescribe: describe.skip },
      ...{
        test: Object.assign(test, { concurrent: test }),
        it: test,
        fit: test.only,
        xit: test.skip,
        xtest: test.skip,
      },
    };
  }

  private modeWithin(mode: Mode): Mode {
    return this.current.mode === 'skip' ? 'skip' : (mode ?? this.current.mode);
  }

  private withEach(declare: (title: unknown, body: Body) => void, supportsDone: boolean): object {
    const each =
      (...table: unknown[]) =>
      (title: string, body: Body): void => {
        this.tableSource = supportsDone && typeof body === 'function' ? sourceOf.call(body) : undefined;
        Reflect.apply(bindEach(declare as never, supportsDone), undefined, table)(title, body);
        this.tableSource = undefined;
      };
    return Object.assign(declare, { each });
  }

  private describer(mode: Mode): object {
    return this.withEach((title, body) => {
      const outer = this.current;
      const block = newBlock(
        outer,
        [...outer.titles, convertDescriptorToString(title)],
        this.modeWithin(mode),
      );
      const testsBefore = this.declared.length;
      this.current = block;
      try {
        body();
      } catch (error) {
        block.fault = faultOfTest(error);
        if (this.declared.length === testsBefore)
          this.add('(the whole block)', () => undefined, undefined, false);
      }
      this.current = outer;
    }, false);
  }

  private tester(mode: Mode, failing = false): object {
    return this.withEach((title, body) => this.add(title, body, mode, failing), true);
  }

  private add(title: unknown, body: Body, mode: Mode, failing: boolean): void {
    if (this.closed) throw new Error(`The test "${String(title)}" is inside another test.`);
    if (typeof body !== 'function') throw new Error(`The test "${String(title)}" needs a function.`);
    const titles = [...this.current.titles, convertDescriptorToString(title)];
    const source = this.tableSource ?? sourceOf.call(asWritten(body));
    this.declared.push({ block: this.current, titles, mode: this.modeWithin(mode), body, source, failing });
  }
}
