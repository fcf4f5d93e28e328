// The objects that both sides of the boundary have their own copy of, and whose members a test may replace.

/** Which object: a path from the globals, such as `process.stdout`, or from a module that is not the project's. */
export interface OwnerName {
  readonly module?: string;
  readonly path: string;
}

/** The boundary's own code uses these, and a spy must not count that. */
export const LANGUAGE_OWNERS = [
  ...['JSON', 'Math', 'Object', 'Promise', 'Promise.prototype', 'Date.prototype', 'RegExp.prototype'],
  ...['Array', 'String', 'Number', 'Map', 'Set'].flatMap((name) => [name, `${name}.prototype`]),
];

export function follow(start: unknown, path: string): unknown {
  return path === '' ? start : path.split('.').reduce((owner, key) => Object(owner)[key], start);
}
