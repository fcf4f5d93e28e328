import ts from 'typescript';
import { cutAtIndent, joined, lineBreaks, openBraces, outline, type Piece, slice } from './outline';
import { parse, syntaxErrors } from '../static/syntax-tree';
import { KIT_DIALECT } from './dialect';
import { transpile } from './transpile';

export interface Rescued {
  /** The file with every line where it was. */
  readonly text: string;
  readonly declarations: { readonly name: string; readonly line: number }[];
}

/** The top level of a file, or the inside of a class. */
interface Scope {
  readonly indent: string;
  readonly className?: string;
  /** Lines with errors that only V8 sees, such as `await` outside an async function. */
  readonly badLines: readonly number[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const FUNCTION = new RegExp(
  String.raw`^((?:export +)?(?:default +)?)(?:async +)?function\b[ *]*(${NAME})`,
  'u',
);
const CONSTANT = new RegExp(String.raw`^(?:export +)?(?:const|let) +(${NAME})`, 'u');
const CLASS = new RegExp(String.raw`^(?:(?:export|default|abstract) +)*class +(${NAME})[^{]*\{ *\n`, 'u');
const MEMBER = new RegExp(
  String.raw`^(\s*(?:(?:public|private|protected|static|override|readonly|async|get|set) +)*\*? *)(#?${NAME})`,
  'u',
);
const MOST_ROUNDS = 5;
const LONGEST_HEADER = 1000;

function declarationsIn(text: string, scope: Scope): readonly ts.Node[] | undefined {
  const tree = parse('piece.ts', scope.className === undefined ? text : `class Piece {${text}\n}`);
  if (syntaxErrors(tree).length > 0) return undefined;
  if (scope.className === undefined) return tree.statements;
  return tree.statements.length === 1 ? (tree.statements[0] as ts.ClassDeclaration).members : undefined;
}

function isSound(piece: Piece, scope: Scope): boolean {
  const lastLine = piece.line + lineBreaks(piece.code.trimEnd());
  const isBlamed = scope.badLines.some((line) => line >= piece.line && line <= lastLine);
  return !isBlamed && declarationsIn(piece.text, scope) !== undefined;
}

function isOneFunction(text: string, scope: Scope): boolean {
  const [node, another] = declarationsIn(text, scope) ?? [];
  if (node === undefined || another !== undefined) return false;
  const holder = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  const value =
    ts.isVariableDeclaration(holder) || ts.isPropertyDeclaration(holder) ? holder.initializer : holder;
  return value !== undefined && ts.isFunctionLike(value);
}

/** Whether the layout shows one declaration: after its closing line, nothing but stray brackets. */
function standsAlone({ code }: Piece, { indent }: Scope): boolean {
  const closer = new RegExp(`^${indent}\\}(?!.*[{(])`, 'm').exec(code);
  const endsThere = closer === null || /^[\s})\];,]*$/.test(code.slice(closer.index));
  const declarations = code.match(/\bexport\s/g) ?? [];
  return endsThere && declarations.length === (code.startsWith('export') ? 1 : 0);
}

function replaceFunction(piece: Piece, scope: Scope): Rescued | undefined {
  const named = (scope.className === undefined ? FUNCTION : MEMBER).exec(piece.code);
  const ownName = named?.[2] ?? CONSTANT.exec(piece.code)?.[1];
  if (ownName === undefined || !standsAlone(piece, scope)) return undefined;
  const name = scope.className === undefined ? ownName : `${scope.className}.${ownName}`;
  const body = `{ throw new SyntaxError('Does not parse: ${name}'); }`;

  // The signature stays if it parses, so that the code that calls the function keeps its types.
  const headers = [...piece.code.slice(0, LONGEST_HEADER).matchAll(/(?=\{)|(?<==>)/g)].map(({ index }) =>
    piece.text.slice(0, index),
  );
  if (named && (scope.className === undefined || /^ *[(<]/.test(piece.code.slice(named[0].length)))) {
    headers.push(
      `${named[1]}${scope.className === undefined ? 'function ' : ''}${ownName}(..._: unknown[]) `,
    );
  }
  const header = headers.find((start) => isOneFunction(start + body, scope));
  if (header === undefined) return undefined;
  const lastLineEnd = piece.code.indexOf('\n', piece.code.trimEnd().length);
  // What follows the last line of code is the next declaration's comment, which stays if it is whole.
  const after = lastLineEnd === -1 ? '' : piece.text.slice(lastLineEnd);
  const kept = declarationsIn(after, scope)?.length === 0 ? after : '';
  const padding = '\n'.repeat(Math.max(0, lineBreaks(piece.text) - lineBreaks(header) - lineBreaks(kept)));
  const stop = header.trimEnd().endsWith('=>') ? ';' : '';
  return { text: header + body + stop + padding + kept, declarations: [{ name, line: piece.line }] };
}

function replaceMethods(piece: Piece, scope: Scope): Rescued | undefined {
  const header = CLASS.exec(piece.code);
  const end = piece.code.search(/^\}\s*(?![^])/m);
  if (header === null || end < header[0].length) return undefined;
  const inside = slice(piece, header[0].length, end);
  const indent = /^([ \t]+)\S/m.exec(inside.code)?.[1];
  const members = indent && mend(inside, { ...scope, indent, className: header[1] });
  if (!members || members.declarations.length === 0) return undefined;
  return { ...members, text: piece.text.slice(0, header[0].length) + members.text + piece.text.slice(end) };
}

/** How many pieces, from `first`, make one sound declaration whose body is not indented. Zero if none do. */
function soundRun(pieces: readonly Piece[], first: number, scope: Scope): number {
  if (isSound(pieces[first], scope)) return 1;
  let open = openBraces(pieces[first]);
  let end = first + 1;
  while (open > 0 && end < pieces.length && !pieces[end].code.startsWith('export')) {
    open += openBraces(pieces[end++]);
  }
  return end > first + 1 && isSound(joined(pieces.slice(first, end)), scope) ? end - first : 0;
}

function mend(whole: Piece, scope: Scope): Rescued | undefined {
  const pieces = cutAtIndent(whole, scope.indent);
  const mended: Rescued[] = [];
  let mayBeInside = false;
  for (let index = 0; index < pieces.length;) {
    const piece = pieces[index];
    const run = soundRun(pieces, index, scope);
    if (piece.code.startsWith('export')) mayBeInside = false;
    if (run > 0) {
      // After a brace that is left open, a plain statement may be the rest of that function.
      if (mayBeInside && scope.className === undefined && !FUNCTION.test(piece.code)) {
        if (!/^(class|abstract|interface|type|enum|const +[A-Z_]+\b|const .*=>)/.test(piece.code))
          return undefined;
      }
      mended.push({ text: joined(pieces.slice(index, index + run)).text, declarations: [] });
    } else {
      const replaced = CLASS.test(piece.code) ? replaceMethods(piece, scope) : replaceFunction(piece, scope);
      if (replaced === undefined || (mayBeInside && openBraces(piece) < 0)) return undefined;
      mended.push(replaced);
      mayBeInside ||= openBraces(piece) > 0;
    }
    index += Math.max(run, 1);
  }
  return {
    text: mended.map(({ text }) => text).join(''),
    declarations: mended.flatMap(({ declarations }) => declarations),
  };
}

/**
 * Replaces each function or method that does not parse with one that throws, so that the rest can run.
 * Indentation says where declarations start, and every other one must then parse by itself.
 * Gives nothing if the file needs no rescue, or if there is any doubt about which part is broken.
 */
export function rescue(path: string, text: string, dialect = KIT_DIALECT): Rescued | undefined {
  const whole = outline(text);
  const badLines: number[] = [];
  for (let round = 0; whole !== undefined && round < MOST_ROUNDS; round++) {
    const mended = mend(whole, { indent: '', badLines });
    if (mended === undefined) return undefined;
    const result = transpile(path, mended.text, dialect);
    if ('code' in result) return mended.declarations.length > 0 ? mended : undefined;
    if (badLines.includes(result.line)) return undefined;
    badLines.push(result.line);
  }
  return undefined;
}
