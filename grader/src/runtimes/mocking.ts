import type { ModuleMocker } from 'jest-mock';

/**
 * The `jest` object: mock functions and spies.
 *
 * @param refuse Is called, in place of any other part of Jest's API, with the name of that part.
 */
export function jestObject(
  mocker: ModuleMocker,
  refuse: (name: string) => never,
  overrides: Record<string, unknown> = {},
): object {
  const chained = (work: () => void) => (): object => (work(), jest);
  const provided: Record<string, unknown> = {
    fn: mocker.fn.bind(mocker),
    spyOn: mocker.spyOn.bind(mocker),
    replaceProperty: mocker.replaceProperty.bind(mocker),
    isMockFunction: mocker.isMockFunction.bind(mocker),
    mocked: (value: unknown) => value,
    clearAllMocks: chained(() => mocker.clearAllMocks()),
    resetAllMocks: chained(() => mocker.resetAllMocks()),
    restoreAllMocks: chained(() => mocker.restoreAllMocks()),
    setTimeout: chained(() => undefined),
    useRealTimers: chained(() => undefined),
    ...overrides,
  };
  const jest: object = new Proxy(provided, {
    get: (target, name) =>
      typeof name !== 'string' || Object.hasOwn(target, name)
        ? Reflect.get(target, name)
        : () => refuse(name),
  });
  return jest;
}
