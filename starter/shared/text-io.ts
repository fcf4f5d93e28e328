import { readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { plain } from './drawing/text';
import type { TextIo } from './game';
import type { Terminal } from './terminal';

const longestAnswer = 10_000;

/** Blocks until there is input. An empty buffer is its end. */
function readNow(input: Terminal['input']): Buffer {
  const buffered: Buffer | null = input.readableLength > 0 ? input.read() : null;
  if (buffered !== null || input.fd === undefined) return buffered ?? Buffer.alloc(0);
  const buffer = Buffer.alloc(4096);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(input.fd, buffer));
    } catch (error) {
      // Node makes standard input non-blocking, so "nothing yet" is an error. On Windows, so is the end.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return Buffer.alloc(0);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    }
  }
}

function readSoon(input: Terminal['input']): Promise<Buffer> {
  if (input.readableEnded || input.destroyed) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve) => {
    const finish = (chunk: unknown): void => {
      input.off('data', finish).off('end', finish).off('error', finish).pause();
      resolve(Buffer.isBuffer(chunk) ? chunk : Buffer.alloc(0));
    };
    input.on('data', finish).on('end', finish).on('error', finish).resume();
  });
}

/** @param onAnswer Is called for each line that is read. */
export function textIo({ input, output }: Terminal, onAnswer: () => void): TextIo {
  const bytes = new StringDecoder();
  let lines: string[] = [];
  let partial = '';
  let ended = false;

  const write = (text: string): void => void output.write(plain(String(text)));
  const accept = (chunk: Buffer): void => {
    ended = chunk.length === 0;
    const pieces = (partial + bytes.write(chunk)).split('\n').map((line) => line.slice(0, longestAnswer));
    partial = ended && pieces.at(-1) !== '' ? '' : (pieces.pop() ?? '');
    lines = pieces.reverse();
  };
  const answer = (prompt: string): string | undefined => {
    const line = lines.pop()?.replace(/^\ufeff|\r$/g, '');
    // A terminal shows what is typed. For a pipe, this keeps the transcript readable.
    if (prompt !== '' && (line === undefined || !input.isTTY)) write(`${line ?? ''}\n`);
    if (line !== undefined) onAnswer();
    return line;
  };

  return {
    isTyped: input.isTTY === true,
    write,
    print: (line = '') => write(`${line}\n`),
    async ask(prompt) {
      write(prompt);
      while (lines.length === 0 && !ended) accept(await readSoon(input));
      return answer(prompt);
    },
    askSync(prompt) {
      write(prompt);
      while (lines.length === 0 && !ended) accept(readNow(input));
      return answer(prompt);
    },
  };
}
