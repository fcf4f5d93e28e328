import { readSync, writeSync } from 'node:fs';

/** A frame is its length in four bytes, then that much UTF-8. */
const HEADER_BYTES = 4;

export function toFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const frame = Buffer.allocUnsafe(HEADER_BYTES + length);
  frame.writeUInt32LE(length);
  frame.write(text, HEADER_BYTES);
  return frame;
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length;) sent += writeSync(descriptor, bytes, sent);
}

/** Fills part of a buffer and says how many bytes it gave, or 0 at the end. It blocks until there are some. */
export type ByteSource = (into: Buffer, offset: number) => number;

export function descriptorSource(descriptor: number): ByteSource {
  return (into, offset) => {
    for (;;) {
      try {
        return readSync(descriptor, into, offset, into.length - offset, null);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EINTR') return 0;
      }
    }
  };
}

export type Received = string | { readonly fault: 'ended' | 'too-long' };

export function frameReader(source: ByteSource, longest: number): () => Received {
  let buffer = Buffer.allocUnsafe(1 << 16);
  let filled = 0;

  function fillTo(wanted: number): boolean {
    if (wanted > buffer.length) buffer = Buffer.concat([buffer.subarray(0, filled)], wanted);
    while (filled < wanted) {
      const count = source(buffer, filled);
      if (count === 0) return false;
      filled += count;
    }
    return true;
  }

  return () => {
    if (!fillTo(HEADER_BYTES)) return { fault: 'ended' };
    const end = HEADER_BYTES + buffer.readUInt32LE(0);
    if (end > longest) return { fault: 'too-long' };
    if (!fillTo(end)) return { fault: 'ended' };
    const text = buffer.toString('utf8', HEADER_BYTES, end);
    buffer.copyWithin(0, end, filled);
    filled -= end;
    return text;
  };
}
