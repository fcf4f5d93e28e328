// Every way that the language and Node have to tell the time, made to read a `Clock`.
import { START_DATE, type Clock } from './clock';
import { timersOn, type Timers } from './timers';

// Taken now, so that code which replaces them is never handed a real clock.
const { apply, construct } = Reflect;
const RealDate = Date;
const formats = Intl.DateTimeFormat.prototype;
const { formatToParts } = formats;
const formatOf = Object.getOwnPropertyDescriptor(formats, 'format')?.get as () => (date: unknown) => string;

/** The properties to put on each object. */
type Replacements = readonly (readonly [owner: object, properties: object])[];

export interface Readers {
  readonly timers: Timers;
  readonly performance: object;
  /** Puts the readers in place in this realm, and returns a function that takes them out again. */
  install(process: object): () => void;
}

interface Entry {
  readonly name: string;
  readonly entryType: 'mark' | 'measure';
  readonly startTime: number;
  readonly duration: number;
}
type Moment = string | number | undefined;

const entriesOf = new WeakMap<Clock, Entry[]>();

function performanceOn(clock: () => Clock): object {
  const now = (): number => clock().readElapsed();
  const all = (): Entry[] => entriesOf.get(clock()) ?? (entriesOf.set(clock(), []), all());
  const add = (entry: Entry): Entry => (all().push(entry), entry);
  const matches = (entry: Entry, name = entry.name, type: string = entry.entryType): boolean =>
    entry.name === name && entry.entryType === type;
  const clear = (type: string) => (name?: string) =>
    void entriesOf.set(
      clock(),
      all().filter((entry) => !matches(entry, name, type)),
    );
  const timeOf = (moment: Moment): number | undefined => {
    if (typeof moment !== 'string') return moment;
    const mark = all().findLast((entry) => matches(entry, moment, 'mark'));
    if (mark === undefined) throw new SyntaxError(`The "${moment}" performance mark has not been set`);
    return mark.startTime;
  };
  return {
    now,
    timeOrigin: START_DATE,
    mark: (name: string, options?: { startTime?: number }) =>
      add({ name, entryType: 'mark', startTime: options?.startTime ?? now(), duration: 0 }),
    measure(name: string, from?: Moment | { start?: Moment; end?: Moment }, to?: Moment): Entry {
      const { start, end } = typeof from === 'object' ? from : { start: from, end: to };
      const startTime = timeOf(start) ?? 0;
      return add({ name, entryType: 'measure', startTime, duration: (timeOf(end) ?? now()) - startTime });
    },
    clearMarks: clear('mark'),
    clearMeasures: clear('measure'),
    getEntries: () => [...all()],
    getEntriesByName: (name: string, type?: string) => all().filter((entry) => matches(entry, name, type)),
    getEntriesByType: (type: string) => all().filter((entry) => matches(entry, undefined, type)),
  };
}

function processOn(clock: () => Clock): object {
  const nanoseconds = (): number => Math.round(clock().readElapsed() * 1e6);
  const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
    const total = nanoseconds() - seconds * 1e9 - nanos;
    return [Math.floor(total / 1e9), total % 1e9];
  };
  return {
    uptime: () => clock().read() / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    cpuUsage: (earlier = { user: 0 }) => ({
      user: Math.round(nanoseconds() / 1000) - earlier.user,
      system: 0,
    }),
  };
}

function replace(replacements: Replacements): () => void {
  const undo = replacements.flatMap(([owner, properties]) =>
    Object.entries(Object.getOwnPropertyDescriptors(properties)).map(([key, descriptor]) => {
      const old = Object.getOwnPropertyDescriptor(owner, key);
      Object.defineProperty(owner, key, { ...descriptor, enumerable: old?.enumerable ?? true });
      return () => (old ? Object.defineProperty(owner, key, old) : Reflect.deleteProperty(owner, key));
    }),
  );
  return () => undo.forEach((one) => one());
}

/** @param clock Is asked at each use, since a library may keep a reader from one run to the next. */
export function readersOn(clock: () => Clock): Readers {
  const now = (): number => clock().readDate();
  const handler: ProxyHandler<DateConstructor> = {
    apply: () => String(new RealDate(now())),
    construct: (_real, args, newTarget) => construct(RealDate, args.length > 0 ? args : [now()], newTarget),
  };
  const VirtualDate = new Proxy(RealDate, Object.setPrototypeOf(handler, null));
  const formatting = {
    get format() {
      return (date: unknown = now()): string => apply(formatOf, this, [])(date);
    },
    formatToParts(date = now()): Intl.DateTimeFormatPart[] {
      return apply(formatToParts, this, [date]);
    },
  };
  const timers = timersOn(clock);
  const performance = performanceOn(clock);
  return {
    timers,
    performance,
    install: (process) =>
      replace([
        [globalThis, { ...timers.globals, Date: VirtualDate, performance }],
        [RealDate, { now }],
        [RealDate.prototype, { constructor: VirtualDate }],
        [formats, formatting],
        [process, processOn(clock)],
      ]),
  };
}
