import path from 'node:path';
import ts from 'typescript';
import { entryFile } from '../../../../starter/shared/load-game';
import { readText } from '../../basics/text';
import type { MenuItem } from './menu';

/** Reads a game's title and blurb from its source, so that the menu opens without compiling every game. */
export function menuItem(course: string, id: string): MenuItem {
  const text = readText(path.join(course, 'starter', id, entryFile));
  const item = { id, title: id, blurb: '' };
  const visit = (node: ts.Node, isInGame: boolean): void => {
    if (isInGame && ts.isPropertyAssignment(node)) {
      const name = ts.isIdentifier(node.name) && node.name.text;
      if ((name === 'title' || name === 'blurb') && ts.isStringLiteralLike(node.initializer)) {
        item[name] = node.initializer.text;
      }
    } else if (!ts.isFunctionLike(node)) {
      const isGame =
        ts.isVariableDeclaration(node) && ts.isIdentifier(node.name) && node.name.text === 'game';
      ts.forEachChild(node, (child) => visit(child, isInGame || isGame));
    }
  };
  visit(ts.createSourceFile(entryFile, text, ts.ScriptTarget.ES2022), false);
  return item;
}
