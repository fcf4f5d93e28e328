import path from 'node:path';
import ts from 'typescript';
import type { Files } from '../../basics/files';
import { isCode, isDeclarationFile } from '../../course/file-roles';
import { namesDeclaredBy } from './typed-code';

/** Where a name comes from. It is found by reading, so that a file runs only when it is needed. */
export interface Home {
  readonly file: string;
  /** `file` is a file's own name, which stands for all its exports. */
  readonly kind: 'exported' | 'declared' | 'file';
}

function namesExportedBy(statement: ts.Statement, tree: ts.SourceFile): string[] {
  if (
    ts.isExportDeclaration(statement) &&
    statement.exportClause &&
    ts.isNamedExports(statement.exportClause)
  )
    return statement.exportClause.elements.map(({ name }) => name.text);
  const text = statement.getText(tree);
  if (/^(module\.exports|export)\s*=/.test(text))
    return text.match(/(?<=[={,]\s{0,40}(?:async |function |class ){0,2})[\w$]+(?=\s*([,:;({}]|$))/g) ?? [];
  const assigned = /^(?:module\.)?exports\.([\w$]+)\s*=/.exec(text)?.[1];
  return assigned ? [assigned] : text.startsWith('export') ? namesDeclaredBy(statement) : [];
}

/** `rules/big-moth.ts` is `bigMoth`. */
export function nameOfFile(file: string): string {
  return path.posix.parse(file).name.replace(/[^\w$]+(.?)/g, (_, letter: string) => letter.toUpperCase());
}

/** The homes of each name that can be typed. An export hides what is only declared, and both hide a file's name. */
export function homesIn(files: Files): Map<string, Home[]> {
  const trees = Object.keys(files)
    .filter((file) => isCode(file) && !isDeclarationFile(file))
    .sort()
    .map((file) => ts.createSourceFile(file, files[file], ts.ScriptTarget.ES2022));
  const homes = new Map<string, Home[]>();
  const add = (kind: Home['kind'], namesIn: (tree: ts.SourceFile) => string[]): void => {
    for (const tree of trees) {
      for (const name of new Set(namesIn(tree))) {
        const known = homes.get(name) ?? [];
        const isHidden =
          known.some((home) => home.kind !== kind) || (kind !== 'exported' && name in globalThis);
        if (!isHidden) homes.set(name, [...known, { file: tree.fileName, kind }]);
      }
    }
  };
  add('exported', (tree) => tree.statements.flatMap((statement) => namesExportedBy(statement, tree)));
  add('declared', (tree) => tree.statements.flatMap(namesDeclaredBy));
  add('file', (tree) => [nameOfFile(tree.fileName)]);
  return homes;
}
