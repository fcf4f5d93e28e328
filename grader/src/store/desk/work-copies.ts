import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { entriesOf } from '../../basics/folders';
import { remove, writeAtomically } from '../../basics/write-file';
import { attachmentsOf, type Document, type Work } from '../../intake/submission';
import { outFiles } from '../out-folder';
import { readStored, writeStored } from '../stored-json';

export type WorkCopy = Pick<Work, 'files' | 'documents'>;

const shape = z.object({ files: z.custom<Work['files']>(Boolean), documents: z.array(z.custom<Document>()) });

function folderIn(out: string): string {
  return path.join(outFiles(out).copies, 'work');
}

/** Each file is named for the work's fingerprint, so it never changes, and the desk can read it while `grade` runs. */
export async function writeWorkCopy(out: string, fingerprint: string, work: WorkCopy): Promise<void> {
  const stem = path.join(folderIn(out), fingerprint);
  if (existsSync(`${stem}.json`)) return;
  for (const attachment of attachmentsOf(work.documents))
    if ('read' in attachment) writeAtomically(`${stem}.${attachment.sha256}`, await attachment.read());
  writeStored(`${stem}.json`, { files: work.files, documents: work.documents });
}

export function removeOtherWorkCopies(out: string, fingerprints: ReadonlySet<string>): void {
  const names = entriesOf(folderIn(out)).filter((name) => !fingerprints.has(name.split('.')[0]));
  // The list of a copy's files goes first, so that no copy is left that seems whole and is not.
  for (const name of [...names.filter((each) => each.endsWith('.json')), ...names])
    remove(path.join(folderIn(out), name));
}

export function readWorkCopy(out: string, fingerprint: string): WorkCopy | undefined {
  const stem = path.join(folderIn(out), fingerprint);
  const work = readStored(`${stem}.json`, shape);
  for (const attachment of attachmentsOf(work?.documents ?? []))
    Object.assign(attachment, { read: () => readFile(`${stem}.${attachment.sha256}`) });
  return work;
}
