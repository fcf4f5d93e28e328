import path from 'node:path';
import { withoutArchiveExtension } from './archives/open-archive';

/** The last part of the path, less any archive extension. */
export function downloadName(submissionsPath: string): string {
  return withoutArchiveExtension(path.basename(path.resolve(submissionsPath)));
}
