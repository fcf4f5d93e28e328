import type { EventEmitter } from 'node:events';

/** A program's standard input. As at a keyboard, each line comes when the program has nothing else to do. */
export class Keyboard {
  /** `process.stdin` */
  readonly stream: EventEmitter;
  /** What is left to type, with the next line last. */
  private readonly lines: string[];
  private unread: string | Buffer | null = null;
  private encoding?: BufferEncoding;
  private flowing?: boolean;
  private ended = false;

  constructor(input: string, Emitter: typeof EventEmitter) {
    this.lines = (input.match(/[^\n]*\n|[^\n]+/g) ?? []).reverse();
    const stream: EventEmitter = Object.assign(new Emitter(), {
      fd: 0,
      setEncoding: (encoding: BufferEncoding) => ((this.encoding = encoding), stream),
      resume: () => ((this.flowing = true), stream),
      pause: () => ((this.flowing = false), stream),
      destroy: () => ((this.ended = true), stream),
      pipe: (to: { write(chunk: unknown): void }) => (stream.on('data', (chunk) => to.write(chunk)), to),
      read: () => this.read(),
      [Symbol.asyncIterator]: () => this.chunks(),
    });
    this.stream = stream;
  }

  /** What reading it as a file gives. */
  takeAll(): Buffer {
    return Buffer.from(this.lines.splice(0).reverse().join(''));
  }

  /** Types the next line, or ends the input. False if the program is not waiting for either. */
  type(): boolean {
    const { stream } = this;
    const isPulled = stream.listenerCount('readable') > 0;
    if (this.ended || !(isPulled || (this.flowing ?? stream.listenerCount('data') > 0))) return false;
    const line = this.lines.pop();
    this.ended = line === undefined;
    this.unread =
      line === undefined
        ? null
        : this.encoding
          ? Buffer.from(line).toString(this.encoding)
          : Buffer.from(line);
    if (isPulled) stream.emit('readable');
    else this.read();
    if (line === undefined) ['end', 'close'].forEach((event) => stream.emit(event));
    return true;
  }

  private read(): string | Buffer | null {
    const chunk = this.unread;
    this.unread = null;
    if (chunk !== null) this.stream.emit('data', chunk);
    return chunk;
  }

  private async *chunks(): AsyncGenerator<string | Buffer> {
    while (!this.ended) {
      await new Promise((resolve) => this.stream.once('readable', resolve));
      const chunk = this.read();
      if (chunk !== null) yield chunk;
    }
  }
}
