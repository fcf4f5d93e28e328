// All that Jest's parts use of `jest-util`, which itself needs a file system.
export function isPromise(value: { then?: unknown } | undefined): boolean {
  return (typeof value === 'object' || typeof value === 'function') && typeof value?.then === 'function';
}

export function pluralize(word: string, count: number, ending = 's'): string {
  return `${count} ${word}${count === 1 ? '' : ending}`;
}

export function convertDescriptorToString(title: unknown): string {
  return typeof title === 'function' ? title.name : String(title);
}

export function setGlobal(global: object, key: string, value: unknown): void {
  Reflect.set(global, key, value);
}

export class ErrorWithStack extends Error {}
