// Part of `npm run lint`: fails if files of the grader or of the games' shell import each other in a circle.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** The files that a file imports, whether for values or types, at once or lazily. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'), true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => path.resolve(path.dirname(file), fileName))
    .flatMap((base) => [`${base}.ts`, path.join(base, 'index.ts')].find(ts.sys.fileExists) ?? []);
}

function circlesAmong(files: readonly string[]): string[][] {
  const circles: string[][] = [];
  const done = new Set<string>();
  const visit = (file: string, way: readonly string[]): void => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of new Set(importsOf(file))) visit(next, [...way, file]);
      done.add(file);
    }
  };
  for (const file of files) visit(file, []);
  return circles;
}

const folders = process.argv.slice(2);
const files = folders.flatMap((folder) => ts.sys.readDirectory(path.resolve(folder), ['.ts']));
for (const circle of circlesAmong(files.map((file) => path.resolve(file)))) {
  console.error(`An import circle: ${circle.map((file) => path.relative('.', file)).join(' -> ')}`);
  process.exitCode = 1;
}
