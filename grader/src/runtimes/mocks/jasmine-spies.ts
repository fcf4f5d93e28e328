import type { ModuleMocker } from 'jest-mock';

type Callable = (...args: unknown[]) => unknown;

/** The global `spyOn` of Jest before 27. Its spies do nothing unless told to, and last for one test. */
export class JasmineSpies {
  private readonly undo: (() => void)[] = [];

  constructor(private readonly mocker: ModuleMocker) {}

  readonly spyOn = (owner: Record<string, Callable>, key: string): object => {
    const original = owner[key];
    if (typeof original !== 'function') throw new Error(`spyOn: ${key}() method does not exist`);
    const spy = this.mocker.fn<Callable>();
    const and = {
      callThrough: () => spy.mockImplementation(original),
      callFake: (fake: Callable) => spy.mockImplementation(fake),
      returnValue: (value: unknown) => spy.mockReturnValue(value),
    };
    this.undo.unshift(() => void (owner[key] = original));
    return (owner[key] = Object.assign(spy, { and }));
  };

  endTest(): void {
    for (const undo of this.undo.splice(0)) undo();
  }
}
