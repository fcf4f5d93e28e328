import path from 'node:path';

/** Text by relative path, with `/` on every system. */
export type Files = Readonly<Record<string, string>>;

export type Exports = Record<string, unknown>;

const endings = ['.js', '.json', '.tsx', '.jsx', '/index.ts', '/index.js', '/index.json'];

/** The file that a relative import means. It may end in `.js`, `.ts` or nothing, and be in any letter case. */
export function resolveImport(files: Files, from: string, request: string): string | undefined {
  const target = path.posix.join(path.posix.dirname(from), request).replace(/\/$/, '');
  const stem = target.replace(/\.[jt]s$/, '');
  const names = Object.keys(files);
  for (const wanted of [`${stem}.ts`, target, ...endings.map((ending) => target + ending)]) {
    const found = Object.hasOwn(files, wanted)
      ? wanted
      : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Runs modules from memory, each once. One that fails is tried afresh the next time. */
export class Modules {
  readonly loaded = new Map<string, { exports: Exports }>();

  /** @param prepare Gives a file's code, its name in stack traces, and the variables that it sees. */
  constructor(
    private readonly files: Files,
    private readonly prepare: (file: string) => { code: string; url: string; scope: Exports },
  ) {}

  load(file: string): Exports {
    const known = this.loaded.get(file);
    if (known !== undefined) return known.exports;
    const module = { exports: file.endsWith('.json') ? JSON.parse(this.files[file]) : {} };
    this.loaded.set(file, module);
    if (file.endsWith('.json')) return module.exports;
    try {
      const { code, url, scope } = this.prepare(file);
      const variables = { ...scope, module, exports: module.exports };
      // The inner function lets a module declare a name, such as `process`, that the scope also has.
      const source = `(function(${Object.keys(variables).join()}){(function(){${code}\n})()})`;
      // Unlike node:vm, an indirect eval stays in the caller's realm, so `instanceof` holds.
      (0, eval)(`${source}\n//# sourceURL=${encodeURI(url)}`)(...Object.values(variables));
    } catch (error) {
      this.loaded.delete(file);
      throw error;
    }
    return module.exports;
  }
}
