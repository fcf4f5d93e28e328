import fc from 'fast-check';
import { Peer } from '../../src/boundary/peer';
import { Forged, TooBig } from '../../src/boundary/wire';

const settings = { seed: 2026, numRuns: 300 };
const anything = fc.anything({
  ...{ withBigInt: true, withBoxedValues: true, withDate: true, withMap: true, withSet: true },
  ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true, withUnicodeString: true },
  key: fc.oneof(fc.string(), fc.constantFrom('__proto__', 'toString', 'length', '0')),
  maxDepth: 3,
});

/** Two ends in one process. `tamper` may rewrite what the tests' end receives. */
function connected(services: Record<string, (...args: any[]) => unknown>, tamper = (reply: string) => reply) {
  const onBroken = (error: unknown) => error;
  const subject = new Peer({ leads: false, services, onBroken, exchange: () => '{"op":"return"}' });
  let replies = 0;
  const exchange = (text: string) => (replies++ < 50 ? tamper(subject.respond(text)) : 'too many');
  return new Peer({ leads: true, onBroken, exchange });
}

function verdicts(actual: unknown, expected: unknown) {
  return (['toEqual', 'toStrictEqual'] as const).map((matcher) => {
    try {
      return (expect(actual)[matcher](expected), true);
    } catch {
      return false;
    }
  });
}

test('any value gets the same verdicts after crossing as before', () => {
  const property = fc.property(fc.clone(anything, 2), anything, ([value, twin], other) => {
    const crossed = connected({ give: () => value }).request('give', []);
    expect(verdicts(crossed, twin)).toEqual(verdicts(value, twin));
    expect(verdicts(crossed, other)).toEqual(verdicts(value, other));
  });
  fc.assert(property, settings);
});

test('any value that goes there and back is itself', () => {
  const property = fc.property(anything, (value) => {
    expect(connected({ echo: (given) => given }).request('echo', [value])).toBe(value);
  });
  fc.assert(property, settings);
});

test('a kept list stays in step, whichever side changes it', () => {
  const edit = fc.tuple(fc.boolean(), fc.nat(5), fc.nat(4), fc.oneof(fc.nat(9), fc.array(fc.nat(9))));
  const apply = (list: any[], [, kind, index, item]: [boolean, number, number, unknown]) => {
    const copy = Array.isArray(item) ? [...item] : item;
    if (kind === 0) list.push(copy);
    if (kind === 1) list.splice(index, 1);
    if (kind === 2) list[index] = copy;
    if (kind === 3) Reflect.deleteProperty(list, index);
    if (kind === 4) list.unshift(list[index]);
    if (kind === 5 && Array.isArray(list[index])) list[index].push(copy);
  };
  const property = fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
    let kept: unknown[] = [];
    const peer = connected({
      keep: (list) => void (kept = list),
      edit: (index) => apply(kept, edits[index]),
      look: () => undefined,
    });
    const [mine, model]: unknown[][] = [[], []];
    peer.request('keep', [mine]);
    edits.forEach((one, index) => {
      apply(model, one);
      if (one[0]) apply(mine, one);
      else peer.request('edit', [index]);
    });
    peer.request('look', []);
    expect([mine, kept]).toStrictEqual([model, model]);
  });
  fc.assert(property, settings);
});

describe('a malformed reply', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 12 }),
    fc.integer({ min: -1, max: 12 }).map((id) => [id]),
    fc.constantFrom('__proto__', 'constructor', 'Array', 'prototype', 'function', 'promise', 2 ** 32),
    fc.constantFrom(['i', 'Object.prototype'], ['i', 'Function'], ['i', 'Object'], ['h'], ['?'], ['b', 'x']),
  );

  function corrupt(reply: string, choice: number, replacement: unknown) {
    const root = JSON.parse(reply);
    const places: [any, string][] = [];
    const visit = (node: any) => {
      for (const key of typeof node === 'object' && node !== null ? Object.keys(node) : []) {
        places.push([node, key]);
        visit(node[key]);
      }
    };
    visit(root);
    const [holder, key] = places[choice % places.length];
    holder[key] = replacement;
    return JSON.stringify(root);
  }

  const builtIns = [Object, Object.prototype, Array, Array.prototype, Function.prototype, Error.prototype];
  const stateOfBuiltIns = () => builtIns.map((one) => [Reflect.ownKeys(one), Object.isExtensible(one)]);

  test('is refused or read as some value, and never touches the built-ins', () => {
    const before = stateOfBuiltIns();
    let refused = 0;
    const property = fc.property(anything, fc.nat(), junk, (value, choice, replacement) => {
      class Thing {
        held = value;
      }
      let first = true;
      const give = (list: unknown[]) => (
        list.push(value),
        [value, new Thing(), Promise.resolve(), new Error('x')]
      );
      const peer = connected({ give }, (reply) =>
        first ? ((first = false), corrupt(reply, choice, replacement)) : reply,
      );
      try {
        peer.request('give', [[], () => 1]);
      } catch (error) {
        refused++;
        expect(error instanceof Forged || error instanceof TooBig).toBe(true);
      }
    });
    fc.assert(property, { ...settings, numRuns: 1500 });
    expect(stateOfBuiltIns()).toEqual(before);
    expect(refused).toBeGreaterThan(500);
  });

  test.each([
    '',
    'null',
    '[]',
    '{"op":7}',
    '{"op":"return","values":{}}',
    '{"op":"apply","values":[["i","Object"]]}',
  ])('such as %j breaks the connection for good', (reply) => {
    const peer = connected({ give: () => 1 }, () => reply);
    expect(() => peer.request('give', [])).toThrow(Forged);
    expect(() => peer.request('give', [])).toThrow(Forged);
  });
});
