import { isUtf8 } from 'node:buffer';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { OverLimit, Unreadable } from '../limits';
import { readRange } from './disk';
import { TreeBuilder, type Archive, type ArchiveLimits, type File } from './tree';

const UTF8_FLAG = 0x800;
const STORED = 0;
const BLOCK = 64 * 1024;

type ReadRange = (position: number, length: number) => Buffer;

/** Feeds yauzl without holding a file open, so that an entry can be read at any later time. */
class RangeReader extends yauzl.RandomAccessReader {
  constructor(private readonly range: ReadRange) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    let error: Error | null = null;
    try {
      if (this.range(position, length).copy(buffer, offset) < length) error = new Error('it ends too soon');
    } catch (thrown) {
      error = thrown as Error;
    }
    queueMicrotask(() => done(error));
  }
}

/** Lists a zip. Each entry is inflated only when it is read. */
export async function openZip(file: File, limits: ArchiveLimits): Promise<Archive> {
  const range = await rangesOf(file);
  const zip = await yauzl.fromRandomAccessReaderPromise(new RangeReader(range), file.size, {
    autoClose: false,
    decodeStrings: false,
  });
  if (zip.entryCount > limits.entries) {
    throw new OverLimit(`holds more than ${limits.entries} files, which is the limit`);
  }
  const tree = new TreeBuilder(limits.entries);
  for await (const entry of zip.eachEntry()) {
    tree.add(pathOf(entry), (name) => {
      if (isLink(entry)) return { kind: 'link', name };
      const size = Math.max(entry.uncompressedSize, entry.compressedSize);
      return { kind: 'file', name, size, read: () => inflate(zip, entry, range, `${name} in ${file.name}`) };
    });
  }
  return tree.finish();
}

async function rangesOf({ diskPath, read }: File): Promise<ReadRange> {
  if (diskPath === undefined) {
    const whole = await read();
    return (position, length) => whole.subarray(position, position + length);
  }
  let block: Buffer = Buffer.alloc(0);
  let start = 0;
  return (position, length) => {
    if (length > BLOCK) return readRange(diskPath, position, length);
    if (position < start || position + length > start + block.length) {
      start = position;
      block = readRange(diskPath, position, BLOCK);
    }
    return block.subarray(position - start, position - start + length);
  };
}

/** macOS writes UTF-8 names without saying so. Anything else that is unflagged is code page 437. */
function pathOf(entry: yauzl.Entry): string {
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}

function isLink(entry: yauzl.Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

async function inflate(
  zip: yauzl.ZipFile,
  entry: yauzl.Entry,
  range: ReadRange,
  label: string,
): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable(`${label} is locked with a password.`);
  if (!entry.canDecodeFileData()) {
    throw new Unreadable(
      `${label} is packed by a method other than deflate (method ${entry.compressionMethod}).`,
    );
  }
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = range(fileDataStart, entry.compressedSize);
    // A bomb may understate its size, so inflating stops at the size that it stated.
    const bytes =
      entry.compressionMethod === STORED || packed.length === 0
        ? packed
        : inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize + 1 });
    if (bytes.length === entry.uncompressedSize && crc32(bytes) === entry.crc32) return bytes;
  } catch {
    // Every way of failing means the same to the reader.
  }
  throw new Unreadable(
    `${label} is damaged: it does not unpack to the size and checksum that the zip states.`,
  );
}
