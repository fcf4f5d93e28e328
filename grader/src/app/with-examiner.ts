import type { Examiner } from '../runner/examiner';

/**
 * Lends the examiner to `work`, and ends its workers afterwards, or as soon as the signal is given.
 * `work` gets a signal that is given at that moment, for any other process that it starts.
 */
export async function withExaminer<Result>(
  examiner: Examiner,
  signal: AbortSignal | undefined,
  work: (ended: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ended = new AbortController();
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    ended.abort();
    return (closing ??= examiner.close());
  };
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await work(ended.signal);
  } finally {
    signal?.removeEventListener('abort', close);
    await close();
    // Work that was cut short looks like the grader's failure, and must not be taken for a result.
    signal?.throwIfAborted();
  }
}
