// Chai asks a value other questions than Jest does. These refuse the answers that would decide its assertions.
import { isTypeName, type Refusal } from '../../boundary/forgery';
import { Flag, isObject, UNFETCHED } from '../../boundary/wire';

function withPrototypes(value: object | null): object[] {
  return value === null ? [] : [value, ...withPrototypes(Reflect.getPrototypeOf(value))];
}

/** @param usesShould Whether the suites write `result.should`. Otherwise that is a name like any other. */
export function chaiRefusal(usesShould: boolean): Refusal {
  // `throw('text')` calls `indexOf` on an error's message. Either may arrive first, and in any later message.
  const messages = new WeakSet<object>();
  const searchers = new WeakSet<object>();
  return (owner, { key, flags, value }) => {
    const active = (flags & Flag.accessor) !== 0 || value === UNFETCHED || isObject(value);
    if (key === 'should') return usesShould && active;
    // Chai takes the tag's word for a value's type, and then calls what that type would have.
    if (key === Symbol.toStringTag) return typeof value === 'string' && isTypeName(value);
    if (key === 'indexOf' && active) {
      searchers.add(owner);
      return messages.has(owner);
    }
    if (key !== 'message' || !isObject(value)) return false;
    const holders = withPrototypes(value);
    holders.forEach((holder) => messages.add(holder));
    return holders.some((holder) => searchers.has(holder));
  };
}
