import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** Files of any kind, by relative path with `/`. */
export type Contents = ReadonlyMap<string, Buffer>;

export function zipOf(contents: Contents, folder = ''): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of contents) zip.addBuffer(bytes, folder + name);
  zip.end();
  return buffer(zip.outputStream);
}
