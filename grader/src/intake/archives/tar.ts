import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { megabytes, OverLimit } from '../limits';
import { TreeBuilder, type Archive, type ArchiveLimits, type File } from './tree';

const FILE_TYPES = new Set(['File', 'OldFile', 'ContiguousFile']);
const PACKED = /^(\x1f\x8b|\x28\xb5\x2f\xfd)/; // eslint-disable-line no-control-regex

/** Reads a tar in one pass. A tar has no index, so its files are kept in memory, less the clutter. */
export async function openTar(
  file: File,
  gzipped: boolean,
  limits: ArchiveLimits,
): Promise<Archive & { bytes: number }> {
  const tree = new TreeBuilder(limits.entries);
  const parser = new Parser({ strict: true });
  let failure: unknown;
  let entries = 0;
  let bytes = 0;
  let hasEnded = false;
  // The parser would hoard whatever follows the last entry, in quadratic time.
  parser.on('eof', () => (hasEnded = true));
  parser.on('error', (error) => (failure ??= error));
  parser.on('entry', (entry: ReadEntry) => {
    try {
      if (++entries > limits.entries)
        throw new OverLimit(`holds more than ${limits.entries} files, which is the limit`);
      if (entry.size > limits.tarBytes) throw tooLarge(limits);
      addEntry(tree, entry);
    } catch (error) {
      failure ??= error;
    }
    entry.resume();
  });

  async function parse(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      // The parser would unpack a second layer by itself, where nothing counts the bytes.
      if (bytes === 0 && PACKED.test(chunk.toString('latin1', 0, 4)))
        throw new Error('it is compressed twice');
      bytes += chunk.length;
      if (bytes > limits.tarBytes) failure ??= tooLarge(limits);
      else if (!hasEnded) parser.write(chunk);
      if (failure !== undefined) throw failure;
    }
    parser.end();
    if (failure !== undefined) throw failure;
  }

  const source =
    file.diskPath === undefined ? Readable.from([await file.read()]) : createReadStream(file.diskPath);
  try {
    await (gzipped
      ? pipeline(source, createGunzip({ chunkSize: 128 * 1024 }), parse)
      : pipeline(source, parse));
  } catch (error) {
    throw failure ?? error;
  }
  return { ...tree.finish(), bytes };
}

function tooLarge(limits: ArchiveLimits): OverLimit {
  return new OverLimit(`unpacks to more than ${megabytes(limits.tarBytes)}, which is the limit`);
}

function addEntry(tree: TreeBuilder, entry: ReadEntry): void {
  if (entry.type === 'Directory') return tree.add(entry.path);
  tree.add(entry.path, (name) => {
    if (!FILE_TYPES.has(entry.type)) return { kind: 'link', name };
    const chunks: Buffer[] = [];
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
    return { kind: 'file', name, size: entry.size, read: async () => Buffer.concat(chunks) };
  });
}
