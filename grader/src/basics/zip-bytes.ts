import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** Files of any kind, by relative path with `/`. */
export type Contents = ReadonlyMap<string, Buffer>;

export interface ZipEntry {
  readonly path: string;
  /** Asked for only when its turn comes, so that a large class's files are never all in memory. */
  readonly content: () => string | Uint8Array | Promise<Uint8Array>;
  readonly executable?: boolean;
}

/** The same entries give the same bytes, whenever and wherever they are packed. */
export function zipBytes(entries: readonly ZipEntry[], comment = ''): Promise<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  for (const { path, content, executable } of entries) {
    const options = {
      mtime: new Date(2020, 0, 1, 12),
      forceDosTimestamp: true,
      mode: executable ? 0o100755 : 0o100644,
    };
    zip.addReadStreamLazy(path, options, (deliver) => {
      Promise.resolve()
        .then(content)
        .then(
          (bytes) => deliver(null, Readable.from([Buffer.from(bytes)])),
          (error: Error) => output.destroy(error),
        );
    });
  }
  zip.end({ comment, forceZip64Format: false });
  return buffer(output);
}

/** @param folder Goes in front of each path, so it ends in `/`. */
export function zipOf(contents: Contents, folder = ''): Promise<Buffer> {
  return zipBytes([...contents].map(([path, bytes]) => ({ path: folder + path, content: () => bytes })));
}
