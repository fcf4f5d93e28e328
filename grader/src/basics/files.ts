/** Text files by relative path. Paths use `/` on every system, and lines end in `\n`. */
export type Files = Readonly<Record<string, string>>;

/** The files whose paths pass a test. */
export function filesWhere(files: Files, keep: (path: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => keep(path)));
}
