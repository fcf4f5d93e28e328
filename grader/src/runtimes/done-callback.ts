export type TestBody = (this: unknown, done?: (error?: unknown) => void) => unknown;

/** Runs a test that takes `done`. As in Jest, it fails if it goes on to throw, or to call `done` again. */
export function withDone(body: TestBody, receiver: unknown): Promise<void> {
  let calls = 0;
  let settle: (outcome: { error: unknown }) => void;
  const called = new Promise<{ error: unknown }>((resolve) => (settle = resolve));
  body.call(receiver, (error) => {
    calls++;
    settle({ error });
  });
  return called.then(({ error }) => {
    if (error) throw error;
    if (calls > 1) throw new Error('done was called more than once.');
  });
}
