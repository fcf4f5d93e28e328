/** A mistake in what a person typed or supplied. It is shown without a stack trace, and exits with status 2. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** Formats as `file:line: message`, which editors and terminals turn into a link. */
  static at(file: string, line: number | string | undefined, message: string): InputError {
    return new InputError(`${file}${line === undefined ? '' : `:${line}`}: ${message}`);
  }
}
