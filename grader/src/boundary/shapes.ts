import { TYPED_ARRAYS } from './intrinsics';
import { demand, HOLE, isObject, MOST_VALUES, TooBig } from './wire';

/** A kind of object that crosses by value: how to copy what it holds apart from its properties. */
export interface Shape {
  readonly name: string;
  readonly prototype: object;
  /** The primitives that an empty copy is made from. */
  seed(value: object): unknown[];
  create(seed: readonly unknown[]): object;
  read(value: object): unknown[];
  write(value: object, content: readonly unknown[]): void;
  /** The keys to carry as properties. */
  keys(value: object, content: readonly unknown[]): (string | symbol)[];
}

function shape<Value extends object>(
  builtIn: { name: string; prototype: object },
  parts: {
    name?: string;
    seed?(value: Value): unknown[];
    create(seed: readonly unknown[]): Value;
    read?(value: Value): unknown[];
    write?(value: Value, content: readonly unknown[]): void;
    keys?(value: Value, content: readonly unknown[]): (string | symbol)[];
  },
): Shape {
  const plain = { seed: () => [], read: () => [], write: () => undefined, keys: Reflect.ownKeys };
  return { name: builtIn.name, prototype: builtIn.prototype, ...plain, ...parts } as Shape;
}

function withinLimit(count: unknown): number {
  demand(Number.isInteger(count) && (count as number) >= 0);
  if ((count as number) > MOST_VALUES) throw new TooBig();
  return count as number;
}

function numbersOnly(content: readonly unknown[]): number[] {
  demand(content.every((item) => typeof item === 'number' || typeof item === 'bigint'));
  return content as number[];
}

export const PLAIN = shape(Object, { create: () => ({}) });

export const ARRAY = shape<unknown[]>(Array, {
  create: () => [],
  read(array) {
    const content = [];
    for (let index = 0, length = withinLimit(array.length); index < length; index++) {
      const item = array[index];
      content.push(item === undefined && !(index in array) ? HOLE : item);
    }
    return content;
  },
  write(array, content) {
    const extensible = Object.isExtensible(array);
    for (let index = 0; index < content.length; index++) {
      if (content[index] === HOLE) Reflect.deleteProperty(array, index);
      else if (extensible) array[index] = content[index];
      else Reflect.set(array, index, content[index]);
    }
    if (array.length !== content.length) Reflect.set(array, 'length', content.length);
  },
  keys(array, content) {
    let items = 0;
    for (let index = 0; index < content.length; index++) if (content[index] !== HOLE) items++;
    const symbols = Object.getOwnPropertySymbols(array);
    const names = Object.keys(array);
    return names.length === items ? symbols : [...names.slice(items), ...symbols];
  },
});

/** An error's stack is its seed, not a property, as only the first line in the student's file matters. */
export const ERROR = shape<Error>(Error, {
  seed: (error) => [typeof error.stack === 'string' ? error.stack.slice(-4000) : ''],
  create: ([stack]) => Object.assign(new Error(), { stack: String(stack) }),
  keys: (error) => Reflect.ownKeys(error).filter((key) => key !== 'stack'),
});

// The built-in methods are used directly, since a subclass's own may live on the other side.
const { forEach: eachEntry, set: setEntry, clear: clearMap } = Map.prototype;
const { forEach: eachMember, add: addMember, clear: clearSet } = Set.prototype;
const { getTime, setTime } = Date.prototype;
/** Taken now, since a test may replace it. */
const RealDate = Date;

const COLLECTIONS = [
  shape<Map<unknown, unknown>>(Map, {
    create: () => new Map(),
    read(map) {
      const content: unknown[] = [];
      eachEntry.call(map, (value, key) => content.push(key, value));
      return content;
    },
    write(map, content) {
      clearMap.call(map);
      for (let index = 0; index < content.length; index += 2)
        setEntry.call(map, content[index], content[index + 1]);
    },
  }),
  shape<Set<unknown>>(Set, {
    create: () => new Set(),
    read(set) {
      const content: unknown[] = [];
      eachMember.call(set, (member) => content.push(member));
      return content;
    },
    write(set, content) {
      clearSet.call(set);
      content.forEach((member) => addMember.call(set, member));
    },
  }),
  shape<Date>(Date, {
    create: () => new RealDate(0),
    read: (date) => [getTime.call(date)],
    write: (date, content) => setTime.call(date, numbersOnly(content)[0]),
  }),
  shape<RegExp>(RegExp, {
    seed: (pattern) => [pattern.source, pattern.flags],
    create: ([source, flags]) => new RegExp(String(source), String(flags)),
  }),
  shape<ArrayBuffer>(ArrayBuffer, {
    seed: (buffer) => [withinLimit(buffer.byteLength)],
    create: ([length]) => new ArrayBuffer(withinLimit(length)),
    read: (buffer) => Array.from(new Uint8Array(buffer)),
    write: (buffer, content) => new Uint8Array(buffer).set(numbersOnly(content)),
  }),
];

const TYPED = (TYPED_ARRAYS as Uint8ArrayConstructor[]).map((Typed) =>
  shape<Uint8Array>(Typed, {
    seed: (array) => [withinLimit(array.length)],
    create: ([length]) => new Typed(withinLimit(length)),
    read: (array) => Array.from(array),
    write: (array, content) => array.set(numbersOnly(content)),
    keys: () => [],
  }),
);

export const BUFFER: Shape = {
  ...(TYPED.find(({ name }) => name === 'Uint8Array') as Shape),
  name: 'Uint8Array Buffer',
  create: ([length]) => Buffer.alloc(withinLimit(length)),
};

const BOXED = [Number, String, Boolean, BigInt].map((builtIn) =>
  shape(builtIn, {
    seed: (box) => [(builtIn.prototype.valueOf as () => unknown).call(box)],
    create: ([primitive]) => {
      demand(!isObject(primitive) && typeof primitive === builtIn.name.toLowerCase());
      return Object(primitive);
    },
    keys: () => [],
  }),
);

const shapes = new Map(
  [PLAIN, ARRAY, ERROR, ...COLLECTIONS, ...TYPED, BUFFER, ...BOXED].map((one) => [one.name, one]),
);

export function shapeNamed(name: string): Shape | undefined {
  return shapes.get(name);
}

/** The shape of an object that descends from a built-in class, unless it only pretends to. */
export function shapeOfBuiltIn(value: object, className: string): Shape | undefined {
  const found = className.endsWith('Error') ? ERROR : shapes.get(className);
  if (found === undefined || found === PLAIN || found === ARRAY) return undefined;
  try {
    found.seed(value);
    found.read(value);
    return found;
  } catch (error) {
    if (error instanceof TooBig) throw error;
    return undefined;
  }
}

export function isTypedArray(one: Shape): boolean {
  return one === BUFFER || TYPED.includes(one);
}
