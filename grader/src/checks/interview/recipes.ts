// What kind of value a parameter takes: from its type or, where it has none, from the way that it is used.
import ts from 'typescript';
import { nodesOf, ROOT } from '../shared/static/syntax-tree';

export type Recipe = {
  /** The name of a type of the project's, so that a function that returns one can supply it. */
  readonly name?: string;
} & (
  | { readonly kind: 'number' | 'string' | 'instance' | 'impossible' }
  | { readonly kind: 'literal'; readonly code: string }
  | { readonly kind: 'either' | 'tuple'; readonly parts: readonly Recipe[] }
  | { readonly kind: 'array' | 'set' | 'map' | 'function'; readonly of: Recipe }
  | { readonly kind: 'object'; readonly fields: readonly (readonly [string, Recipe])[] }
);

const DEEPEST = 4;
const MOST_FIELDS = 6;
const MOST_CHOICES = 12;
const NUMBER: Recipe = { kind: 'number' };
/** A function that takes nothing and gives a number mostly stands for `Math.random`. */
const FRACTION: Recipe = {
  kind: 'either',
  parts: ['0', '0.25', '0.5', '0.75'].map((code) => ({ kind: 'literal', code })),
};
const IMPOSSIBLE: Recipe = { kind: 'impossible' };

export function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

function isOfProject(symbol: ts.Symbol | undefined): symbol is ts.Symbol {
  return symbol?.declarations?.some((one) => one.getSourceFile().fileName.startsWith(ROOT)) ?? false;
}

export function nameOfType({ aliasSymbol, symbol }: ts.Type): string | undefined {
  if (isOfProject(aliasSymbol)) return aliasSymbol.name;
  const isNamed = isOfProject(symbol) && symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
  return isNamed ? symbol.name : undefined;
}

function primitiveRecipe(type: ts.Type, checker: ts.TypeChecker): Recipe | undefined {
  const { flags } = type;
  if (flags & ts.TypeFlags.EnumLiteral) return { kind: 'literal', code: checker.typeToString(type) };
  if (type.isStringLiteral()) return { kind: 'literal', code: quoted(type.value) };
  if (flags & (ts.TypeFlags.NumberLiteral | ts.TypeFlags.BooleanLiteral | ts.TypeFlags.Null))
    return { kind: 'literal', code: checker.typeToString(type) };
  if (flags & ts.TypeFlags.VoidLike) return { kind: 'literal', code: 'undefined' };
  if (flags & ts.TypeFlags.String) return { kind: 'string' };
  const isOpen = flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.TypeParameter);
  return isOpen || flags & ts.TypeFlags.Number ? NUMBER : undefined;
}

function objectRecipe(type: ts.Type, checker: ts.TypeChecker, of: (type: ts.Type) => Recipe): Recipe {
  const parts = (): Recipe[] => checker.getTypeArguments(type as ts.TypeReference).map(of);
  if (checker.isTupleType(type)) return { kind: 'tuple', parts: parts() };
  if (checker.isArrayType(type)) return { kind: 'array', of: parts()[0] };
  const [signature] = type.getCallSignatures();
  if (signature) {
    const result = of(signature.getReturnType());
    return {
      kind: 'function',
      of: signature.parameters.length === 0 && result === NUMBER ? FRACTION : result,
    };
  }
  const { symbol } = type;
  if (isOfProject(symbol) && symbol.flags & ts.SymbolFlags.Class) return { kind: 'instance' };
  if (/^(Readonly)?Set$/.test(symbol?.name)) return { kind: 'set', of: parts()[0] ?? NUMBER };
  if (/^(Readonly)?Map$/.test(symbol?.name)) return { kind: 'map', of: { kind: 'tuple', parts: parts() } };
  const needed = type.getProperties().filter(({ flags }) => !(flags & ts.SymbolFlags.Optional));
  if (needed.length > MOST_FIELDS) return { kind: 'instance' };
  const entry = type.getStringIndexType();
  const fields = needed.map((field) => [field.name, of(checker.getTypeOfSymbol(field))] as const);
  return {
    kind: 'object',
    fields:
      entry && needed.length === 0
        ? [
            ['a', of(entry)],
            ['b', of(entry)],
          ]
        : fields,
  };
}

export function recipeOfType(type: ts.Type, checker: ts.TypeChecker, depth = 0): Recipe {
  if (type.isUnion()) {
    const parts = type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).slice(0, MOST_CHOICES);
    return { kind: 'either', parts: parts.map((part) => recipeOfType(part, checker, depth)) };
  }
  const primitive = primitiveRecipe(type, checker);
  if (primitive) return primitive;
  if (depth >= DEEPEST || !(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
    return IMPOSSIBLE;
  const recipe = objectRecipe(type, checker, (part) => recipeOfType(part, checker, depth + 1));
  return { ...recipe, name: nameOfType(type) };
}

/** The recipe for values like one that is written out, such as `[3, 1]`. */
export function recipeOfLiteral(node: ts.Node): Recipe | undefined {
  if (ts.isNumericLiteral(ts.isPrefixUnaryExpression(node) ? node.operand : node)) return NUMBER;
  if (ts.isStringLiteralLike(node)) return { kind: 'string' };
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword)
    return { kind: 'either', parts: ['true', 'false'].map((code) => ({ kind: 'literal', code })) };
  if (ts.isArrayLiteralExpression(node)) {
    const of = node.elements[0] && recipeOfLiteral(node.elements[0]);
    return of && { kind: 'array', of };
  }
  if (!ts.isObjectLiteralExpression(node)) return undefined;
  const fields = node.properties.map((field) => {
    const recipe = ts.isPropertyAssignment(field) ? recipeOfLiteral(field.initializer) : undefined;
    return [(field.name as ts.Identifier | undefined)?.text ?? '', recipe ?? IMPOSSIBLE] as const;
  });
  return { kind: 'object', fields };
}

function isMemberOf(prototype: object, name: string): boolean {
  return Object.hasOwn(prototype, name);
}

export function recipeFromUse({ name, parent }: ts.ParameterDeclaration): Recipe {
  const uses = [...nodesOf(parent)].filter((node) => ts.isIdentifier(node) && node.text === name.getText());
  const isOperandOf = (test: (node: ts.Node) => boolean): boolean =>
    uses.some((use) => test(use.parent) && (use.parent as ts.CallExpression).expression === use);
  const members = uses.flatMap((use) =>
    ts.isPropertyAccessExpression(use.parent) && use.parent.expression === use ? [use.parent.name.text] : [],
  );
  const [ofText, ofList] = [String.prototype, Array.prototype];
  if (isOperandOf(ts.isCallExpression)) return { kind: 'function', of: NUMBER };
  if (
    members.some(
      (member) => isMemberOf(ofText, member) && !isMemberOf(ofList, member) && member !== 'toString',
    )
  )
    return { kind: 'string' };
  const isWalked = [ts.isElementAccessExpression, ts.isForOfStatement, ts.isSpreadElement].some(isOperandOf);
  const own = members.filter((member) => !isMemberOf(Number.prototype, member));
  if (isWalked || own.some((member) => isMemberOf(ofList, member))) return { kind: 'array', of: NUMBER };
  return own.length === 0
    ? NUMBER
    : { kind: 'object', fields: [...new Set(own)].map((one) => [one, NUMBER]) };
}
