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
