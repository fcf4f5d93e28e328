import fs from 'node:fs';
import path from 'node:path';
import { InputError } from './input-error';

function holds(file: string, bytes: Uint8Array): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size === bytes.length && fs.readFileSync(file).equals(bytes);
}

function sameFiles(a: string, b: string): boolean {
  if (fs.statSync(a).size !== fs.statSync(b, { throwIfNoEntry: false })?.size) return false;
  const [first, second] = [a, b].map((file) => ({ fd: fs.openSync(file, 'r'), part: Buffer.alloc(1 << 20) }));
  try {
    for (;;) {
      const length = fs.readSync(first.fd, first.part);
      fs.readSync(second.fd, second.part);
      if (length === 0) return true;
      if (!first.part.equals(second.part)) return false;
    }
  } finally {
    [first, second].forEach(({ fd }) => fs.closeSync(fd));
  }
}

function withDraft(file: string, write: (draft: string) => void): void {
  const draft = path.join(path.dirname(file), `.playmark-${process.pid}.tmp`);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    write(draft);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const hint = code === 'EBUSY' || code === 'EPERM' ? ' If it is open in another program, close it.' : '';
    throw InputError.at(file, undefined, `the file cannot be written (${code}).${hint}`);
  }
}

/** Leaves the old file or the new one, never part of one. A file that would not change is not touched. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  withDraft(file, (draft) => {
    if (holds(file, bytes)) return;
    fs.writeFileSync(draft, bytes);
    fs.renameSync(draft, file);
  });
}

/** The same, for a file that may be too long for one string. */
export function writeInParts(file: string, parts: Iterable<string>): void {
  withDraft(file, (draft) => {
    const fd = fs.openSync(draft, 'w');
    try {
      for (const part of parts) fs.writeFileSync(fd, part);
    } finally {
      fs.closeSync(fd);
    }
    if (sameFiles(draft, file)) fs.rmSync(draft);
    else fs.renameSync(draft, file);
  });
}

/** For a file that a person will type in. It says whether it wrote one. */
export function writeOnce(file: string, content: string | Uint8Array): boolean {
  if (fs.existsSync(file)) return false;
  writeAtomically(file, content);
  return true;
}
