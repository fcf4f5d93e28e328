import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import type { Files } from '../../basics/files';
import { kitFolder } from '../../course/course-folder';

const RELATIVE_IMPORT = /(?<=\bfrom ['"])\.[^'"]*/g;
const moduleName = (file: string): string => `playmark-shell/${file}`;

/** The types of `starter/shared` in two files, so that a student's editor understands a handout's `ui/`. */
export function shellTypes(): Files {
  const files = new Set(['index']);
  const modules: string[] = [];
  // A Set's loop also visits what is added on the way.
  for (const file of files) {
    const source = readFileSync(path.join(kitFolder, 'starter', 'shared', `${file}.ts`), 'utf8');
    const { outputText } = ts.transpileDeclaration(source, {
      compilerOptions: { newLine: ts.NewLineKind.LineFeed },
    });
    const body = outputText.replace(/^(export )?declare /gm, '$1').replace(RELATIVE_IMPORT, (specifier) => {
      const imported = path.posix.join(path.posix.dirname(file), specifier);
      files.add(imported);
      return moduleName(imported);
    });
    modules.push(`declare module '${moduleName(file)}' {\n${body}}\n`);
  }
  return {
    'modules.d.ts': modules.join('\n'),
    'index.d.ts': `/// <reference path="./modules.d.ts" />\nexport * from '${moduleName('index')}';\n`,
  };
}
