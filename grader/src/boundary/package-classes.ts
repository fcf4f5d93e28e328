// Each side has its own copy of a package. These make `instanceof` take the two copies of a class for one.
import { isObject } from './wire';

/** On a prototype, so it crosses with every instance. */
const CLASS_NAME = Symbol.for('playmark.packageClass');
const READS_OTHERS_PRIVATE_FIELDS = /(?<!\bthis\??)\.#\w|#\w+ in /;

const sourceOf = Function.prototype.toString;
const isOrdinaryInstance = Function.prototype[Symbol.hasInstance];
const classes = new WeakSet<object>();
const visited = new WeakSet<object>();

type Class = { readonly name: string; readonly prototype: object };

function ownValue(owner: unknown, key: PropertyKey): unknown {
  return isObject(owner) ? Object.getOwnPropertyDescriptor(owner, key)?.value : undefined;
}

function prototypesOf(value: unknown): object[] {
  const prototype = isObject(value) ? Reflect.getPrototypeOf(value) : null;
  return prototype === null ? [] : [prototype, ...prototypesOf(prototype)];
}

function isInstanceOnEitherSide(this: Class, value: unknown): boolean {
  if (isOrdinaryInstance.call(this, value)) return true;
  const name = ownValue(this.prototype, CLASS_NAME);
  return name !== undefined && prototypesOf(value).some((one) => ownValue(one, CLASS_NAME) === name);
}

function looksLikeClass(value: unknown): value is Class {
  if (typeof value !== 'function' || !isObject(value.prototype) || !/^[_$]*[A-Z]/.test(value.name))
    return false;
  return !Object.hasOwn(globalThis, value.name) || ownValue(globalThis, value.name) !== value;
}

function membersOf(owner: object): unknown[] {
  return Object.keys(owner).map((key) => {
    try {
      return Reflect.get(owner, key);
    } catch {
      return undefined;
    }
  });
}

/** Marks the classes that a package exports, by themselves or in a namespace. */
export function noteClasses(packageName: string, exported: unknown, depth = 2): void {
  if (looksLikeClass(exported) && !classes.has(exported)) {
    classes.add(exported);
    Reflect.defineProperty(exported.prototype, CLASS_NAME, { value: `${packageName} ${exported.name}` });
    if (Reflect.get(exported, Symbol.hasInstance) === isOrdinaryInstance)
      Reflect.defineProperty(exported, Symbol.hasInstance, {
        value: isInstanceOnEitherSide,
        configurable: true,
      });
  }
  if (depth === 0 || !isObject(exported) || visited.has(exported)) return;
  if (depth === 2) visited.add(exported);
  for (const member of membersOf(exported)) noteClasses(packageName, member, depth - 1);
}

export function isPackageClass(value: object): boolean {
  return classes.has(value);
}

/** The name of a value's class, if the other side's copy of that class could not work with the value. */
export function classThatCannotCross(value: object): string | undefined {
  const owners = prototypesOf(value).map((prototype) => ownValue(prototype, 'constructor') as Class);
  return owners.find((one) => classes.has(one) && READS_OTHERS_PRIVATE_FIELDS.test(sourceOf.call(one)))?.name;
}
