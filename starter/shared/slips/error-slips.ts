import ts from 'typescript';
import { nearest } from '../nearest';
import { calledName, declaredName, isRoutine, within, type Code } from './code';
import type { QuotedLine, Slip, SlipKind } from './slip';

/** V8's words for an error. A group, if there is one, is the name that the error is about. */
const MESSAGES: readonly (readonly [RegExp, SlipKind])[] = [
  [/^ReferenceError: (\S+) is not defined$/, 'unknown-name'],
  [/^ReferenceError: Cannot access '(.+)' before initialization$/, 'used-too-early'],
  [/^TypeError: Cannot read properties of undefined \(reading '(.*)'\)$/, 'undefined-property'],
  [/^TypeError: Cannot destructure property '(.+?)' of .* as it is undefined/, 'undefined-property'],
  [/^TypeError: Cannot read properties of null \(reading '(.*)'\)$/, 'null-property'],
  [/^TypeError: Cannot destructure property '(.+?)' of .* as it is null/, 'null-property'],
  [/^TypeError: Cannot set properties of (?:undefined|null)/, 'undefined-target'],
  [
    /^TypeError: (?:.*[. ])?(\S+?)\)? is not (?:a function or its return value is not )?iterable/,
    'not-a-list',
  ],
  [/^TypeError: (?:.*[. ])?(\S+?)\)? is not a (?:function|constructor)$/, 'not-a-function'],
  [/^SyntaxError: Identifier '(.+)' has already been declared/, 'declared-twice'],
  [/^SyntaxError: await is only valid/, 'await-outside-async'],
  [/^TypeError: Assignment to constant variable/, 'changed-const'],
  [/^TypeError: Cannot (?:assign to read only|create) property .* (?:of|on) string/, 'changed-text'],
  [/^TypeError: Cannot (?:assign to read only|add|delete) property .*object/, 'changed-argument'],
  [/^TypeError: Class constructor (\S+) cannot be invoked without 'new'$/, 'missing-new'],
  [/^TypeError: Reduce of empty array with no initial value/, 'empty-reduce'],
  [/^RangeError: Invalid (?:array length|string length|count value)/, 'bad-length'],
  [/^RangeError: Maximum call stack size exceeded/, 'endless-recursion'],
  [/^Error: (?:Cannot find module '\.|There is no "\..*" in src\/)/, 'missing-file'],
];

/** How the compiler writes a use of an import: `(0 , hangman_1.maskWord)`, or `tree_1.Tree`. */
const IMPORTED =
  /^TypeError: (?:\(0 ?, ?[\w$]+\.([\w$]+)\)|[\w$]+_\d+\.([\w$]+)) is not a (?:function|constructor)/;

function topLevelDeclarations(code: Code): ts.Declaration[] {
  return code.trees.flatMap(({ statements }) =>
    statements.flatMap((statement): readonly ts.Declaration[] => {
      if (ts.isVariableStatement(statement)) return statement.declarationList.declarations;
      return ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) ? [statement] : [];
    }),
  );
}

/** Why nothing is exported under a name that the tests, the game or another file asked for. */
export function exportSlip(code: Code, name: string): Slip | undefined {
  const declarations = new Map(topLevelDeclarations(code).map((node) => [declaredName(node) ?? '', node]));
  const same = declarations.get(name);
  if (same) {
    const flags = ts.getCombinedModifierFlags(same);
    const at = code.quoteNode(same);
    if (flags & ts.ModifierFlags.Default) return { kind: 'default-export', at, name };
    return flags & ts.ModifierFlags.Export ? undefined : { kind: 'not-exported', at, name };
  }
  if (!code.isGivenName(name)) return undefined;
  const other = nearest(name, declarations.keys());
  const near = other === undefined ? undefined : declarations.get(other);
  return near
    ? { kind: 'misspelt-export', at: code.quoteNode(near), name, other }
    : { kind: 'missing-function', name };
}

function unknownNameSlip(code: Code, use: ts.Identifier, at: QuotedLine | undefined): Slip {
  const name = use.text;
  const members = ts.findAncestor(use, ts.isClassLike)?.members ?? [];
  if (members.some((member) => declaredName(member) === name)) return { kind: 'missing-this', at, name };
  const declares = (node: ts.Node): boolean =>
    ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
  const outermost = ts.findAncestor(use, ({ parent }) => parent && ts.isSourceFile(parent)) ?? use;
  const local = within(outermost).filter(declares);
  if (local.some((node) => declaredName(node) === name)) return { kind: 'out-of-scope', at, name };
  const names = [...local, ...topLevelDeclarations(code)].flatMap((node) => declaredName(node) ?? []);
  // Any two short names are alike.
  const other = name.length > 3 ? nearest(name, [...names, 'true', 'false', 'Math', 'console']) : undefined;
  return other && other !== name
    ? { kind: 'misspelt-name', at, name, other }
    : { kind: 'unknown-name', at, name };
}

/** The stack may run out in any helper, so the call that goes round is found by reading. */
function recursionSlip(code: Code, suspects: readonly ts.Node[], at: QuotedLine | undefined): Slip {
  for (const routine of suspects.filter(isRoutine)) {
    const name = declaredName(routine);
    const call = name && within(routine.body).findLast((node) => calledName(node) === name);
    if (call) return { kind: 'endless-recursion', at: code.quoteNode(call), name };
  }
  return { kind: 'endless-recursion', at };
}

/**
 * Explains an error. Its message could be any text, so a name is taken from it only if it stands on the line.
 * @param reached The functions that may have been running.
 */
export function errorSlip(
  code: Code,
  message: string,
  at: QuotedLine | undefined,
  reached: readonly ts.Node[],
): Slip | undefined {
  const imported = IMPORTED.exec(message);
  const unexported = imported && exportSlip(code, imported[1] ?? imported[2]);
  if (unexported) return unexported;
  const [pattern, kind] = MESSAGES.find(([each]) => each.test(message)) ?? [];
  if (kind === undefined) return undefined;
  if (kind === 'endless-recursion') return recursionSlip(code, reached, at);
  // V8 gives no line for code that it will not load.
  if (at === undefined) return message.startsWith('SyntaxError') ? { kind } : undefined;
  const said = pattern?.exec(message)?.[1];
  const use = code
    .nodesAt(at)
    .filter(ts.isIdentifier)
    .find(({ text }) => text === said);
  return kind === 'unknown-name' && use ? unknownNameSlip(code, use, at) : { kind, at, name: use?.text };
}
