import ts from 'typescript';
import { sealedProgram } from '../../src/checks/shared/static/sealed-program';
import { nodesOf, parse } from '../../src/checks/shared/static/syntax-tree';
import { NO_LIBRARY } from '../../src/checks/shared/static/type-library';

type Random = () => number;
type Change = readonly [start: number, end: number, text: string];
type Edit = (tree: ts.SourceFile, random: Random) => Change[];

export const pick = <T>(list: readonly T[], random: Random): T => list[Math.floor(random() * list.length)];

const COMMENTS = [
  '/* a note */ ',
  '/* } ` " ( */ ',
  "// it's async, then require('fs') {\n",
  '/**\n * @param {string} x\nexport function old() {\n */\n',
  '// @ts-ignore\n',
  '/* istanbul ignore next */ /* c8 ignore next */ ',
  '// eslint-disable-next-line\n',
  '// 🐑 é 漢\n',
];
const INVISIBLE = ['\u00A0', '\u2003', '\u3000', ' \u200B', '\uFEFF ', '\u0085', '\v', '\f', '\t'];

const comments: Edit = (tree, random) =>
  [...nodesOf(tree)]
    .filter((node) => ts.isStatement(node) && ts.isBlock(node.parent) && random() < 0.3)
    .map((node) => {
      const indent = ' '.repeat(tree.getLineAndCharacterOfPosition(node.getStart()).character);
      return [node.getStart(), node.getStart(), pick(COMMENTS, random).replace(/\n$/, `\n${indent}`)];
    });

/** Functions and types are hoisted, so they may change places. */
const order: Edit = (tree, random) => {
  const movable = tree.statements.filter(
    (node) =>
      ts.isFunctionDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node),
  );
  const shuffled = movable.map((node) => ({ node, key: random() })).sort((a, b) => a.key - b.key);
  return movable.map((node, index) => [node.getStart(), node.end, shuffled[index].node.getText()]);
};

const localNames: Edit = (tree, random) => {
  const checker = sealedProgram([tree], NO_LIBRARY).getTypeChecker();
  const suffix = String(100 + Math.floor(random() * 900));
  const isLocal = (node: ts.Declaration): boolean =>
    (ts.isVariableDeclaration(node) && ts.findAncestor(node, ts.isFunctionLike) !== undefined) ||
    (ts.isParameter(node) && node.modifiers === undefined);
  return [...nodesOf(tree)].filter(ts.isIdentifier).flatMap((name): Change[] => {
    const isShorthand = ts.isShorthandPropertyAssignment(name.parent);
    const symbol = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    if (name.text === 'this' || !symbol?.declarations?.every(isLocal) || !symbol.declarations.length)
      return [];
    return [[name.end, name.end, isShorthand ? `: ${name.text}${suffix}` : suffix]];
  });
};

const invisibleCharacters: Edit = (tree, random) =>
  [...new Set([...nodesOf(tree)].map((node) => node.getStart()))]
    .filter((start) => tree.text[start - 1] === ' ' && random() < 0.1)
    .map((start) => [start - 1, start, pick(INVISIBLE, random)]);

/** The same program with other comments, order of declarations, local names, spaces and line ends. */
export function harmlesslyEdited(original: string, random: Random): string {
  let text = original;
  for (const edit of [order, localNames, comments, invisibleCharacters]) {
    for (const [start, end, put] of edit(parse('a.ts', text), random).sort(([a], [b]) => b - a))
      text = text.slice(0, start) + put + text.slice(end);
  }
  return pick(['', '\uFEFF'], random) + text.replace(/\r?\n/g, pick(['\n', '\r\n', '\r'], random));
}
