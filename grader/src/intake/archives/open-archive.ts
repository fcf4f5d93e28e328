import { OverLimit, Unreadable } from '../limits';
import { readRange } from './disk';
import type { Archive, ArchiveLimits, File } from './tree';

/** `work.tar-1.gz` is how older versions of Canvas renamed a second `work.tar.gz`. */
const EXTENSION = /\.(zip|zipx|tgz|tar|rar|7z|(tar(-\d+)?\.)?(gz|bz2|xz|zst))$/i;

const SIGNATURES = [
  { format: 'zip', at: 0, bytes: 'PK\x03\x04' },
  { format: 'zip', at: 0, bytes: 'PK\x05\x06' },
  { format: 'gzip', at: 0, bytes: '\x1f\x8b' },
  { format: 'tar', at: 257, bytes: 'ustar\0' },
  { format: 'tar', at: 257, bytes: 'ustar  \0' },
  { format: 'rar', at: 0, bytes: 'Rar!\x1a\x07' },
  { format: '7z', at: 0, bytes: '7z\xbc\xaf\x27\x1c' },
  { format: 'bzip2', at: 0, bytes: 'BZh' },
  { format: 'xz', at: 0, bytes: '\xfd7zXZ' },
  { format: 'zstd', at: 0, bytes: '\x28\xb5\x2f\xfd' },
] as const;

type Format = (typeof SIGNATURES)[number]['format'];

export function isArchiveName(name: string): boolean {
  return EXTENSION.test(name);
}

export function withoutArchiveExtension(name: string): string {
  return name.replace(EXTENSION, '') || name;
}

/** Goes by the content, since students rename archives. */
export async function formatOf(file: File): Promise<Format | undefined> {
  const head = file.diskPath === undefined ? await file.read() : readRange(file.diskPath, 0, 512);
  return SIGNATURES.find(({ at, bytes }) => head.toString('latin1', at, at + bytes.length) === bytes)?.format;
}

/** @returns The archive, with the bytes that were unpacked merely to list it. */
export async function openArchive(packed: File, limits: ArchiveLimits): Promise<Archive & { bytes: number }> {
  const content = packed.diskPath === undefined ? await packed.read() : undefined;
  const file =
    content === undefined ? packed : { ...packed, size: content.length, read: async () => content };
  const format = await formatOf(file);
  if (format === undefined && !/\.(rar|7z)$/i.test(file.name)) {
    throw new Unreadable(`${file.name} is damaged: it is ${file.size === 0 ? 'empty' : 'not an archive'}.`);
  }
  if (format !== 'zip' && format !== 'gzip' && format !== 'tar') {
    const kind = format ?? file.name.split('.').pop()?.toLowerCase();
    throw new Unreadable(`${file.name} is a ${kind} archive. Only zip, tar and tar.gz can be read.`);
  }
  // These load on first use, so that a folder of folders needs neither library.
  /* eslint-disable @typescript-eslint/no-require-imports */
  const reader =
    format === 'zip'
      ? (require('./zip') as typeof import('./zip'))
      : (require('./tar') as typeof import('./tar'));
  /* eslint-enable @typescript-eslint/no-require-imports */
  try {
    if ('openZip' in reader) return { ...(await reader.openZip(file, limits)), bytes: 0 };
    return await reader.openTar(file, format === 'gzip', limits);
  } catch (error) {
    if (error instanceof OverLimit) throw new OverLimit(`${file.name} ${error.message}.`);
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(`${file.name} ${diagnosis((error as Error).message)}.`);
  }
}

function diagnosis(message: string): string {
  if (message.includes('encryption')) return 'is locked with a password';
  if (/central directory record|unexpected end|truncated/i.test(message))
    return 'is damaged: its end is missing';
  return `is damaged (${message.replace(/\.$/, '')})`;
}
