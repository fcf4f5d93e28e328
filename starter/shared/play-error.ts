/** A mistake in a flag or a file. It is shown without a stack trace, and exits with status 2. */
export class PlayError extends Error {
  override readonly name = 'PlayError';
}
