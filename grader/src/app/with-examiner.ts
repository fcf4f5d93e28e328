import type { Examiner } from '../runner/examiner';

/** Lends the examiner to `work`, and ends its workers afterwards, or as soon as the signal is given. */
export async function withExaminer<Result>(
  examiner: Examiner,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= examiner.close());
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await work();
  } finally {
    signal?.removeEventListener('abort', close);
    await close();
    // Work that was cut short looks like the grader's failure, and must not be taken for a result.
    signal?.throwIfAborted();
  }
}
