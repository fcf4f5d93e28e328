import type { MockSettings } from '../../course/project-shape';

const SWITCHES = ['automock', 'clearMocks', 'resetMocks', 'restoreMocks', 'resetModules'];

/** Before Jest 28, the one setting `timers` switched them on. What `fake` means is left to the version. */
const OLD_TIMERS: Readonly<Record<string, object>> = {
  fake: { enableGlobally: true },
  legacy: { enableGlobally: true, legacyFakeTimers: true },
  modern: { enableGlobally: true, legacyFakeTimers: false },
};

/** Those of Jest's settings for mocks and timers that are not at their defaults. */
export function mockSettingsIn(config: Record<string, unknown> = {}): MockSettings {
  const timers = Object.entries(config.fakeTimers ?? {}).filter(([, value]) => value !== false);
  const fakeTimers = timers.length > 0 ? Object.fromEntries(timers) : OLD_TIMERS[String(config.timers)];
  const switches = SWITCHES.filter((name) => config[name] === true).map((name) => [name, true]);
  return { ...Object.fromEntries(switches), ...(fakeTimers && { fakeTimers }) };
}
