// Runs in the sandbox as its context opens, before any module loads. The probes of probes.ts call it.
// The code could forge what it records, which would spoil only its author's own questions.
{
  const MOST_LOADING_STEPS = 1_000_000;
  const LONGEST_VALUE = 100;
  const DEEPEST_VALUE = 4;
  const declared = new Map();
  const fresh = (limit) => ({ limit, steps: 0, places: new Set(), loops: new Map(), isSteady: true });
  let run;

  /** A value as code would write it. It throws for one that nobody could say aloud, and runs no getter. */
  const written = (value, depth) => {
    const inner = (part) => written(part, depth + 1);
    if (depth > DEEPEST_VALUE || (value?.length ?? value?.size ?? 0) > LONGEST_VALUE) throw new RangeError();
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'number' && !/^-?\d{1,6}(\.\d{1,3})?$/.test(String(value))) throw new RangeError();
    if (value === null || ['number', 'boolean', 'undefined'].includes(typeof value)) return String(value);
    if (Array.isArray(value)) return `[${Array.from(value, inner).join(', ')}]`;
    if (value instanceof Set) return `new Set(${inner([...value])})`;
    if (value instanceof Map) return `new Map(${inner([...value])})`;
    if (Object.prototype.toString.call(value) !== '[object Object]') throw new RangeError();
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, field]) => {
      if (!field.enumerable || !('value' in field)) throw new RangeError();
      return `${/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${inner(field.value)}`;
    });
    const body = fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
    if ([null, Object.prototype].includes(Object.getPrototypeOf(value))) return body;
    // Its state is in #private fields, which cannot be read.
    if (fields.length === 0) throw new RangeError();
    return `${value.constructor.name} ${body}`;
  };

  /** Looking at a value is no part of the run. */
  const aside = (look) => {
    const real = run;
    run = fresh(real.limit);
    try {
      return look();
    } catch {
      return null;
    } finally {
      run = real;
    }
  };
  const shown = (value) => {
    const text = aside(() => written(value, 0));
    return text !== null && text.length <= LONGEST_VALUE ? text : null;
  };
  const valuesOf = (read) => aside(read)?.map(shown) ?? [];
  const count = () => {
    if (++run.steps > run.limit) throw new RangeError('Too many steps.');
  };

  const recorder = {
    declare: (file, names) => declared.set(file, new Map(names)),
    step(place) {
      count();
      run.places.add((run.lastPlace = place));
    },
    enter(key, read) {
      if (run.loops.has(key)) run.loops.get(key).entries++;
      else run.loops.set(key, { key, entries: 1, turns: 0, before: valuesOf(read), after: [] });
    },
    turn(key) {
      count();
      if (run.loops.has(key)) run.loops.get(key).turns++;
    },
    leave(key, read) {
      if (run.loops.get(key)?.entries === 1) run.loops.get(key).after = valuesOf(read);
    },
    get outside() {
      run.isSteady = false;
      return globalThis;
    },
  };
  Object.defineProperty(globalThis, '__playmarkInterview', { value: recorder });

  /** @param scenario Does the setting up, and gives a function that runs the last line. */
  const observe = async ({ uses, scenario }, limit, require) => {
    const names = [];
    let last, result;
    run = fresh(MOST_LOADING_STEPS);
    for (const [file, name] of uses) {
      try {
        require(`./${file}`);
        names.push(declared.get(file).get(name)());
      } catch (error) {
        const why = run.steps > run.limit ? 'It does not finish loading.' : aside(() => `It throws ${error}`);
        return { unloadable: { file, why: (why ?? 'It throws.').slice(0, 200) } };
      }
    }
    run = { ...fresh(limit), isSteady: run.isSteady };
    try {
      last = await scenario(...names);
      run.lastPlace = undefined;
      // In a list, so that a promise is not awaited unless the line says so.
      const [value] = await last();
      result = { ending: 'returned', text: shown(value) };
    } catch (error) {
      const named = () => `${error.constructor.name}${error.message ? `: ${error.message}` : ''}`;
      const text = error instanceof Error ? aside(named) : shown(error);
      result = { ending: 'threw', text: text?.length <= LONGEST_VALUE ? text : null };
    }
    const { steps, places, lastPlace, loops, isSteady } = run;
    if (last === undefined || steps > limit || !isSteady) return {};
    return { observation: { ...result, steps, lastPlace, places: [...places], loops: [...loops.values()] } };
  };

  (function (exports, require) {
    exports.observe = async (module, index, limit) =>
      JSON.stringify(await observe(require(`./${module}`)[index], limit, require));
  });
}
