/** Text files by relative path. Paths use `/` on every system, and lines end in `\n`. */
export type Files = Readonly<Record<string, string>>;

/** The files whose paths pass a test. */
export function filesWhere(files: Files, keep: (path: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => keep(path)));
}

export function isSourcePath(path: string): boolean {
  return path.startsWith('src/') && path.endsWith('.ts');
}

export function isTestPath(path: string): boolean {
  return path.startsWith('test/') && path.endsWith('.ts');
}

/** A file that is run as tests, as opposed to a helper beside them. */
export function isTestFile(path: string): boolean {
  return path.startsWith('test/') && /\.(test|spec)\.ts$/i.test(path);
}
