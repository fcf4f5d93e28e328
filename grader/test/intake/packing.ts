import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { Header } from 'tar';

export type Packed = Record<string, string | Buffer>;

export interface RawEntry {
  name: string | Buffer;
  content?: string | Buffer;
  flags?: number;
  method?: number;
  statedSize?: number;
  link?: boolean;
}

/** Writes a zip field by field, so that a test can make what no library would. */
export function rawZip(entries: RawEntry[]): Buffer {
  const [bodies, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const { name, content = '', flags = 0x800, method = 8, statedSize, link } of entries) {
    const [path, bytes] = [Buffer.from(name), Buffer.from(content)];
    const data = method === 0 ? bytes : deflateRawSync(bytes);
    const shared = Buffer.alloc(26);
    [20, flags, method, 0, 33].forEach((value, index) => shared.writeUInt16LE(value, index * 2));
    [crc32(bytes), data.length, statedSize ?? bytes.length, path.length].forEach((value, index) =>
      shared.writeUInt32LE(value, 10 + index * 4),
    );
    const place = Buffer.alloc(14);
    place.writeUInt16LE(link ? 0o120777 : 0o100644, 8);
    place.writeUInt32LE(offset, 10);
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), shared, path, data]));
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\x03'), shared, place, path]));
    offset += bodies.at(-1)!.length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

export function zip(files: Packed): Buffer {
  return rawZip(Object.entries(files).map(([name, content]) => ({ name, content })));
}

export function tar(files: Packed, links: Record<string, string> = {}): Buffer {
  const block = (fields: ConstructorParameters<typeof Header>[0], content = Buffer.alloc(0)) => {
    const bytes = Buffer.alloc(512 * (1 + Math.ceil(content.length / 512)));
    new Header({ mode: 0o644, mtime: new Date(0), size: content.length, ...fields }).encode(bytes);
    content.copy(bytes, 512);
    return bytes;
  };
  return Buffer.concat([
    ...Object.entries(files).map(([path, content]) => block({ path, type: 'File' }, Buffer.from(content))),
    ...Object.entries(links).map(([path, linkpath]) => block({ path, type: 'SymbolicLink', linkpath })),
    Buffer.alloc(1024),
  ]);
}

export function tarGz(files: Packed, links?: Record<string, string>): Buffer {
  return gzipSync(tar(files, links));
}

export function renamed(files: Packed, rename: (path: string) => string): Packed {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [rename(path), content]));
}

export function under(folder: string, files: Packed): Packed {
  return renamed(files, (path) => `${folder}/${path}`);
}
