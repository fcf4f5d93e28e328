// Edits that complete a table, going by the rest of it or by the program's other tables.
import ts from 'typescript';
import { nodesOf } from '../shared/static/syntax-tree';
import { replacing, type Proposal } from './proposal';

const LONGEST_TABLE = 16;
const MOST_FAMILIES = 50;
const MOST_ROWS_TRIED = 3;
const SIGNED_NUMBER = /(?<![\w$.])(-?)(\d+(?:\.\d+)?)/g;

function textsOf(nodes: readonly (ts.Node | undefined)[]): string[] {
  const isText = (node?: ts.Node): node is ts.StringLiteral => node !== undefined && ts.isStringLiteral(node);
  return nodes.filter(isText).map(({ text }) => text);
}

/** The words that a piece of code lists together: an object's keys, a switch's cases, or a list's texts. */
function familyOf(node: ts.Node): string[] {
  if (ts.isObjectLiteralExpression(node))
    return node.properties.flatMap(({ name }) => (name as ts.Identifier | undefined)?.text ?? []);
  if (ts.isCaseBlock(node))
    return textsOf(node.clauses.map((clause) => (clause as ts.CaseClause).expression));
  return ts.isArrayLiteralExpression(node) ? textsOf(node.elements) : [];
}

/** Those lists, and the texts that each variable is compared with. */
export function familiesIn(roots: readonly ts.Node[]): string[][] {
  const nodes = roots.flatMap((root) => [...nodesOf(root)]);
  const comparedWith = new Map<string, Set<string>>();
  for (const { left, right, operatorToken } of nodes.filter(ts.isBinaryExpression)) {
    if (!ts.isIdentifier(left) || !ts.isStringLiteral(right) || !/^[!=]==?$/.test(operatorToken.getText()))
      continue;
    comparedWith.set(left.text, (comparedWith.get(left.text) ?? new Set<string>()).add(right.text));
  }
  return [...nodes.map(familyOf), ...[...comparedWith.values()].map((texts) => [...texts])]
    .filter(({ length }) => length > 2 && length <= LONGEST_TABLE)
    .slice(0, MOST_FAMILIES);
}

/** The opposites that a table of steps lacks, such as `[-1, 1]` where there is `[1, -1]`. */
function missingOpposites({ elements }: ts.ArrayLiteralExpression): string[] {
  const rows = elements.map((element) => element.getText().replace(/\s+/g, ' '));
  if (!rows.some((row) => /-\d/.test(row))) return [];
  const opposite = (row: string): string =>
    row.replace(SIGNED_NUMBER, (_all, sign: string, size: string) =>
      sign || +size === 0 ? size : `-${size}`,
    );
  return rows.map(opposite).filter((row) => !rows.includes(row));
}

function missingWords(table: ts.ArrayLiteralExpression, families: readonly string[][]): string[] {
  const own = familyOf(table);
  if (own.length < table.elements.length) return [];
  const kin = families.filter((words) => words.filter((word) => own.includes(word)).length >= 2);
  return [...new Set(kin.flat())].filter((word) => !own.includes(word)).map((word) => JSON.stringify(word));
}

/** Order may matter, so a row is tried in every position. */
export function missingRows(root: ts.Node, families: readonly string[][]): Proposal[] {
  return [...nodesOf(root)]
    .filter(ts.isArrayLiteralExpression)
    .filter(({ elements }) => elements.length > 1 && elements.length <= LONGEST_TABLE)
    .flatMap((table) => {
      const rows = [...missingOpposites(table), ...missingWords(table, families)];
      const present = table.elements.map((element) => element.getText());
      const withRow = (row: string, index: number): string => `[${present.toSpliced(index, 0, row).join()}]`;
      const everywhere = (row: string): string[] =>
        [present.length, ...present.keys()].map((index) => withRow(row, index));
      // A number that is there twice mends nothing whole, but it moves the later ones back to their places.
      const doubled = table.elements.every(ts.isNumericLiteral) ? present.map(withRow) : [];
      return [
        ...replacing(table, 'row', rows.length > MOST_ROWS_TRIED ? [] : rows.flatMap(everywhere)),
        ...replacing(table, 'other', doubled),
      ];
    });
}
