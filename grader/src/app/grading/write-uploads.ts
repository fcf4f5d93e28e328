import { makeUploads, UPLOAD_NAME, type UploadSources } from '../../lms/make-uploads';
import { RunWriter } from '../../store/run-writer';

/** Writes what the LMS takes back under `upload/`, and returns lines for the summary. */
export async function writeUploads(
  out: string,
  sources: Omit<UploadSources, 'earlier'>,
  writer = new RunWriter(out),
): Promise<string[]> {
  try {
    const { files, lines } = await makeUploads({ ...sources, earlier: writer.earlier });
    await writer.write([...files].map(([path, bytes]) => ({ path, draw: () => bytes })));
    return lines;
  } finally {
    // An upload left from an earlier run would hold marks that no longer stand.
    writer.removeStale('upload', (name) => UPLOAD_NAME.test(name.slice('upload/'.length)));
  }
}
