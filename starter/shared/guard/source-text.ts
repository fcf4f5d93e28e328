const longestText = 20_000;

/** Why a value cannot be written as code. */
export class Unwritable extends Error {}

/** Plain data as the code that makes it. `named` gives the code for a function or an instance, if there is any. */
export function sourceText(root: unknown, named: (value: object) => string | undefined): string {
  const open = new Set<object>();
  let parts = 0;

  function objectText(value: object): string {
    if (Array.isArray(value)) {
      const items = Array.from(value, write);
      const isGrid = open.size === 1 && value.length > 1 && value.every(Array.isArray);
      return isGrid ? `[\n${items.map((item) => `    ${item},\n`).join('')}  ]` : `[${items.join(', ')}]`;
    }
    if (value instanceof Set) return `new Set(${write([...value])})`;
    if (value instanceof Map) return `new Map(${write([...value])})`;
    if (typeof value === 'function') throw new Unwritable('the game gave it a function');
    if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null)
      throw new Unwritable('the game gave it an object of a class');
    const keyText = (key: string): string =>
      /^[a-z_$][\w$]*$/i.test(key) && key !== '__proto__' ? key : `[${write(key)}]`;
    const fields = Object.entries(value).map(([key, held]) => `${keyText(key)}: ${write(held)}`);
    return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
  }

  function write(value: unknown): string {
    if (++parts > longestText) throw new Unwritable('the game gave it too much to write out');
    if (typeof value === 'string')
      return `'${JSON.stringify(value)
        .slice(1, -1)
        .replace(/\\.|'/g, (part) => ({ "'": "\\'", '\\"': '"' })[part] ?? part)}'`;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'symbol') throw new Unwritable('the game gave it a symbol');
    if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
    const object = value as object;
    if (open.has(object)) throw new Unwritable('the game gave it something that holds itself');
    open.add(object);
    const text = named(object) ?? objectText(object);
    open.delete(object);
    return text;
  }

  return write(root);
}
