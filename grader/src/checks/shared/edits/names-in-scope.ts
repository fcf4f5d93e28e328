import ts from 'typescript';

type Declaration = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

export interface Variable {
  readonly name: string;
  /** Its type as written, if it is. */
  readonly type?: string;
}

function variablesOf(declaration: Declaration): Variable[] {
  const { name } = declaration;
  if (!ts.isIdentifier(name)) return [...name.elements].filter(ts.isBindingElement).flatMap(variablesOf);
  return [{ name: name.text, type: (declaration as ts.VariableDeclaration).type?.getText() }];
}

function declaredBy(node: ts.Node): readonly Declaration[] {
  if (ts.isFunctionLike(node)) return node.parameters;
  if (ts.isBlock(node) || ts.isCaseOrDefaultClause(node))
    return node.statements.filter(ts.isVariableStatement).flatMap((one) => one.declarationList.declarations);
  const start = ts.isIterationStatement(node, false) && (node as ts.ForStatement).initializer;
  return start && ts.isVariableDeclarationList(start) ? start.declarations : [];
}

/** The parameters and local variables that have been declared by this place, the nearest first. */
export function localsAt(place: ts.Node): Variable[] {
  const found = new Map<string, Variable>();
  for (let node = place.parent; node !== undefined; node = node.parent) {
    const earlier = declaredBy(node).filter(({ end }) => end <= place.pos);
    for (const variable of earlier.flatMap(variablesOf).reverse())
      if (!found.has(variable.name)) found.set(variable.name, variable);
  }
  return [...found.values()];
}

/** Whether an identifier stands for a variable, and is not the name of a property or of a declaration. */
export function isUse(node: ts.Identifier): boolean {
  const { name, propertyName, label } = node.parent as Partial<ts.BindingElement & ts.LabeledStatement>;
  return name !== node && propertyName !== node && label !== node;
}
