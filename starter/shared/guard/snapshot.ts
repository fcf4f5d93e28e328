type Container = unknown[] | Set<unknown> | Map<unknown, unknown> | Record<string, unknown>;

/** Instances are left out: what is inside one is its class's own business. */
function isContainer(value: unknown): value is Container {
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return true;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The items of a list, or keys and values in turn. Getters are not run. */
function contentsOf(container: Container): unknown[] {
  if (Array.isArray(container)) return container.slice();
  if (container instanceof Set) return [...container];
  if (container instanceof Map) return [...container].flat();
  const contents: unknown[] = [];
  for (const key of Object.keys(container)) {
    const property = Object.getOwnPropertyDescriptor(container, key);
    if (property !== undefined && 'value' in property) contents.push(key, property.value);
  }
  return contents;
}

function refill(container: Container, contents: readonly unknown[]): void {
  if (Array.isArray(container)) {
    Reflect.set(container, 'length', contents.length);
    contents.forEach((item, index) => Reflect.set(container, index, item));
  } else if (container instanceof Set) {
    container.clear();
    contents.forEach((item) => container.add(item));
  } else {
    if (container instanceof Map) container.clear();
    else Object.keys(container).forEach((key) => Reflect.deleteProperty(container, key));
    for (let index = 0; index < contents.length; index += 2) {
      if (container instanceof Map) container.set(contents[index], contents[index + 1]);
      else Reflect.set(container, String(contents[index]), contents[index + 1]);
    }
  }
}

function differs(container: Container, before: readonly unknown[]): boolean {
  const now = Array.isArray(container) ? container : contentsOf(container);
  if (now.length !== before.length) return true;
  for (let index = 0; index < now.length; index++) if (!Object.is(now[index], before[index])) return true;
  return false;
}

/** Remembers a value's plain data, however deep, so that a change can be noticed and undone in place. */
export class Snapshot {
  private readonly saved = new Map<Container, unknown[]>();

  constructor(value: unknown) {
    if (isContainer(value)) this.saved.set(value, contentsOf(value));
    // A Map's iterator also visits what is added on the way.
    for (const contents of this.saved.values()) {
      for (const item of contents) {
        if (isContainer(item) && !this.saved.has(item)) this.saved.set(item, contentsOf(item));
      }
    }
  }

  changed(): boolean {
    for (const [container, before] of this.saved) if (differs(container, before)) return true;
    return false;
  }

  restore(): void {
    for (const [container, before] of this.saved) if (differs(container, before)) refill(container, before);
  }
}
