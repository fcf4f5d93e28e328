import type { EventEmitter } from 'node:events';
import type { StringDecoder } from 'node:string_decoder';

export interface LineReaderParts {
  readonly Emitter: typeof EventEmitter;
  readonly Decoder: typeof StringDecoder;
}

/** What `readline.createInterface` gives for a stream that is not a terminal. */
export function lineReader(input: NodeJS.ReadableStream, { Emitter, Decoder }: LineReaderParts): object {
  const reader = new Emitter();
  const decoder = new Decoder('utf8');
  const questions: ((line: string) => void)[] = [];
  let unfinished = '';
  let afterReturn = false;
  let closed = false;

  const give = (line: string): unknown =>
    (questions.shift() ?? ((one): unknown => reader.emit('line', one)))(line);
  const onError = (error: unknown): unknown => reader.emit('error', error);

  function onData(chunk: Buffer | string): void {
    const text = decoder.write(chunk);
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\n|\r/);
    afterReturn = text.endsWith('\r');
    unfinished = lines.pop() as string;
    lines.forEach(give);
  }

  function onEnd(): void {
    if (unfinished !== '') reader.emit('line', unfinished);
    close();
  }

  function close(): void {
    if (closed) return;
    closed = true;
    input.pause().off('data', onData).off('end', onEnd).off('error', onError);
    reader.emit('close');
  }

  function lines(): AsyncGenerator<string> {
    const ready: string[] = [];
    let failure: { error: unknown } | undefined;
    let wake = (): void => undefined;
    reader.on('line', (line) => (ready.push(line), wake())).on('close', () => wake());
    reader.on('error', (error) => ((failure = { error }), wake()));
    return (async function* (): AsyncGenerator<string> {
      while (ready.length > 0 || failure || !closed) {
        if (ready.length > 0) yield* ready.splice(0);
        else if (failure) throw failure.error;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    })();
  }

  input.on('data', onData).on('end', onEnd).on('error', onError).resume();
  return Object.assign(reader, {
    input,
    terminal: false,
    close,
    pause: () => (input.pause(), reader),
    resume: () => (input.resume(), reader),
    prompt: () => undefined,
    setPrompt: () => undefined,
    question: (_query: string, answer?: (line: string) => void) =>
      typeof answer === 'function'
        ? void questions.push(answer)
        : new Promise((done) => questions.push(done)),
    [Symbol.asyncIterator]: lines,
  });
}
