import type { Files } from '../../../basics/files';

const QUOTED_IMPORT = /\b(?:from|import|require(?:Actual)?|mock)\s{0,9}\(?\s{0,99}['"]([^'"\n]{1,200})['"]/g;

/** All that these files may import, types included, found without the compiler. Some may be only in a comment. */
export function quotedImports(files: Files): string[] {
  const all = Object.values(files).flatMap((text) =>
    [...text.matchAll(QUOTED_IMPORT)].map((match) => match[1]),
  );
  return [...new Set(all)].sort();
}
