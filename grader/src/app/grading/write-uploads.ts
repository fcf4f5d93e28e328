import { readFileSync } from 'node:fs';
import path from 'node:path';
import { isFile } from '../../basics/folders';
import { removeStale } from '../../basics/stale-files';
import { writeAtomically } from '../../basics/write-file';
import { makeUploads, UPLOAD_NAME, type UploadSources } from '../../lms/make-uploads';

/** Writes what the LMS takes back under `upload/`, and returns lines for the summary. */
export async function writeUploads(out: string, sources: Omit<UploadSources, 'earlier'>): Promise<string[]> {
  const earlier = (name: string): Uint8Array | undefined =>
    isFile(path.join(out, name)) ? readFileSync(path.join(out, name)) : undefined;
  const { files, lines } = await makeUploads({ ...sources, earlier });
  for (const [name, bytes] of files) writeAtomically(path.join(out, name), bytes);
  // An upload left from an earlier run would hold marks that no longer stand.
  const names = [...files.keys()].map((name) => path.basename(name));
  removeStale(path.join(out, 'upload'), UPLOAD_NAME, names);
  return lines;
}
