import { nameOfPrototype } from './intrinsics';
import { ARRAY, ERROR, PLAIN, shapeOfBuiltIn, type Shape } from './shapes';
import { isObject } from './wire';

function builtInOf(value: object): { shape: Shape; prototype: object } {
  if (Array.isArray(value)) return { shape: ARRAY, prototype: Array.prototype };
  for (let link = Reflect.getPrototypeOf(value); link !== null; link = Reflect.getPrototypeOf(link)) {
    const shape = shapeOfBuiltIn(value, nameOfPrototype(link)?.replace('.prototype', '') ?? '');
    if (shape !== undefined) return { shape, prototype: shape === ERROR ? link : shape.prototype };
  }
  return { shape: PLAIN, prototype: Object.prototype };
}

/** `structuredClone`. Node's own refuses a handle, and is not there at all in a fresh context. */
export function clone(original: unknown): unknown {
  const copies = new Map<object, object>();

  function copyOf(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') {
      throw Object.assign(new Error(`A ${typeof value} could not be cloned.`), { name: 'DataCloneError' });
    }
    if (!isObject(value)) return value;
    if (copies.has(value)) return copies.get(value);
    const { shape, prototype } = builtInOf(value);
    const copy = shape.create(shape.seed(value));
    copies.set(value, copy);
    if (shape === ERROR) {
      Object.defineProperty(copy, 'message', {
        value: (value as Error).message,
        writable: true,
        configurable: true,
      });
      return Object.setPrototypeOf(copy, prototype);
    }
    const content = shape.read(value);
    shape.write(
      copy,
      content.map((item) => (isObject(item) ? copyOf(item) : item)),
    );
    for (const key of shape.keys(value, content)) {
      if (typeof key !== 'string' || !Object.prototype.propertyIsEnumerable.call(value, key)) continue;
      const held = copyOf(Reflect.get(value, key));
      Object.defineProperty(copy, key, { value: held, writable: true, enumerable: true, configurable: true });
    }
    return copy;
  }

  return copyOf(original);
}
