/** The built-in classes, which each side has its own copy of, so they cross by name. */

export const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

const CLASSES = [
  ...[Object, Array, Map, Set, Date, RegExp, Promise, ArrayBuffer, Number, String, Boolean, BigInt, Symbol],
  ...[Error, TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError, AggregateError],
  ...TYPED_ARRAYS,
] as readonly { name: string; prototype: object }[];

const byName = new Map<string, object>();
for (const builtIn of CLASSES) {
  byName.set(builtIn.name, builtIn).set(`${builtIn.name}.prototype`, builtIn.prototype);
}
const names = new Map([...byName].map(([name, value]) => [value, name]));

export function intrinsicNamed(name: string): object | undefined {
  return byName.get(name);
}

export function nameOfIntrinsic(value: object): string | undefined {
  return names.get(value);
}

const sourceOf = Function.prototype.toString;

/** Also knows the built-in prototypes of another realm, such as those of what `node:util` returns. */
export function nameOfPrototype(prototype: object): string | undefined {
  const own = names.get(prototype);
  if (own !== undefined) return own;
  const owner: unknown = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
  if (typeof owner !== 'function' || !byName.has(owner.name) || owner.prototype !== prototype)
    return undefined;
  return sourceOf.call(owner).includes('[native code]') ? `${owner.name}.prototype` : undefined;
}

export function isClass(value: object): boolean {
  return typeof value === 'function' && /^class\b/.test(sourceOf.call(value));
}

/** What would let the other side run code of its own here. These cross as `undefined`. */
export const NEVER_CROSS: ReadonlySet<unknown> = new Set([
  globalThis,
  globalThis.process,
  globalThis.eval,
  Reflect,
  Function.prototype,
  ...[(): void => undefined, async (): Promise<void> => undefined].map((made) => made.constructor),
  function* (): Generator {}.constructor,
  async function* (): AsyncGenerator {}.constructor,
]);

const SYMBOLS = Object.getOwnPropertyNames(Symbol)
  .map((name) => [name, Reflect.get(Symbol, name)] as [string, symbol])
  .filter(([, symbol]) => typeof symbol === 'symbol' && Symbol.keyFor(symbol) === undefined);
export const wellKnownSymbols: ReadonlyMap<string, symbol> = new Map(SYMBOLS);
export const wellKnownNames: ReadonlyMap<symbol, string> = new Map(
  SYMBOLS.map(([name, symbol]) => [symbol, name]),
);
