/** As in Jest, fake timers do not hold up a file or a stream. */
export function queueMicrotask(run: () => void): void {
  void Promise.resolve().then(run);
}
