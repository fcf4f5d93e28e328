import ts from 'typescript';
import { typesFor } from '../shared/packages/package-types';
import { sealedProgram } from '../shared/static/sealed-program';
import type { Literals } from './literals';
import { nameOfType, recipeFromUse, recipeOfLiteral, recipeOfType, type Recipe } from './recipes';
import { topNames } from './top-names';
import { hasBody, type FunctionWithBody, type Work } from './work';

export interface Parameter {
  readonly name: string;
  readonly recipe: Recipe;
  readonly isOptional: boolean;
}

/** Something that a question can use. A `property` is a field or a getter. */
export interface Callable {
  readonly kind: 'function' | 'constructor' | 'method' | 'property';
  /** Such as `flips` or `Board.empty`. A constructor has its class's name, and a member has only its own. */
  readonly name: string;
  /** The class of a constructor, a method or a property. */
  readonly owner?: string;
  readonly file: string;
  readonly node?: FunctionWithBody;
  readonly parameters: readonly Parameter[];
  /** The project's types that its result has, by name. */
  readonly makes: readonly string[];
  readonly returnsNothing: boolean;
  readonly isAsync: boolean;
}

function has(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

class CallableReader {
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly literals: Literals,
    private readonly file: string,
  ) {}

  ofFunction(kind: Callable['kind'], name: string, node: FunctionWithBody, owner?: string): Callable {
    const signature = this.checker.getSignatureFromDeclaration(node);
    const result = signature?.getReturnType() ?? this.checker.getAnyType();
    const awaited = this.checker.getAwaitedType(result) ?? result;
    const made = nameOfType(result);
    return {
      kind,
      name,
      owner,
      node,
      file: this.file,
      parameters: this.parametersOf(name, node.parameters),
      makes: made ? [made] : [],
      returnsNothing: (awaited.flags & ts.TypeFlags.VoidLike) !== 0,
      isAsync: awaited !== result,
    };
  }

  ofClass(owner: string, node: ts.ClassLikeDeclaration): Callable[] {
    const plain = {
      owner,
      file: this.file,
      parameters: [],
      makes: [],
      returnsNothing: false,
      isAsync: false,
    };
    const builder = [...node.members]
      .flatMap((one) => (ts.isConstructorDeclaration(one) && hasBody(one) ? [one] : []))
      .at(0);
    const fields = builder?.parameters.filter((one) => ts.isParameterPropertyDeclaration(one, builder)) ?? [];
    const members = [...node.members, ...fields].flatMap((member): Callable[] => {
      if (!member.name || !ts.isIdentifier(member.name) || ts.isSetAccessor(member)) return [];
      const name = member.name.text;
      const code = ts.isPropertyDeclaration(member) ? (member.initializer ?? member) : member;
      if (has(member, ts.ModifierFlags.Static))
        return hasBody(code) && !ts.isGetAccessor(code)
          ? [this.ofFunction('function', `${owner}.${name}`, code)]
          : [];
      if (hasBody(code))
        return [this.ofFunction(ts.isGetAccessor(code) ? 'property' : 'method', name, code, owner)];
      return ts.isMethodDeclaration(member) ? [] : [{ ...plain, kind: 'property', name }];
    });
    const [signature] = this.checker
      .getTypeOfSymbol(this.checker.getTypeAtLocation(node).symbol)
      .getConstructSignatures();
    if (has(node, ts.ModifierFlags.Abstract) || signature === undefined) return members;
    // A class with no constructor of its own takes what its parent's does.
    const declared = (signature.declaration?.parameters ?? []) as readonly ts.ParameterDeclaration[];
    const parents = node.heritageClauses?.flatMap(({ types }) =>
      types.map((one) => one.expression.getText()),
    );
    const parameters = this.parametersOf(owner, declared);
    const makes = [owner, ...(parents ?? [])];
    return [{ ...plain, kind: 'constructor', name: owner, node: builder, parameters, makes }, ...members];
  }

  private parametersOf(callee: string, declared: readonly ts.ParameterDeclaration[]): Parameter[] {
    const passed = declared.filter(({ name }) => name.getText() !== 'this');
    return passed.map((parameter, position) => {
      const name = ts.isIdentifier(parameter.name) ? parameter.name.text : 'value';
      const examples = this.literals.learn(callee, position, name);
      const type = this.checker.getTypeAtLocation(parameter);
      const whole =
        type.flags & ts.TypeFlags.Any
          ? (examples.map(recipeOfLiteral).find(Boolean) ?? recipeFromUse(parameter))
          : recipeOfType(type, this.checker);
      const recipe = parameter.dotDotDotToken && whole.kind === 'array' ? whole.of : whole;
      return { name, recipe, isOptional: Boolean(parameter.questionToken ?? parameter.initializer) };
    });
  }
}

/** All that the program declares, provided code too. It uses the compiler, so call it through `readWithinLimits`. */
export function callablesOf(work: Work, literals: Literals): Callable[] {
  const { dialect } = work.project;
  const texts = Object.fromEntries([...work.trees].map(([path, { text }]) => [path, text]));
  const library = typesFor(texts, dialect);
  const program = sealedProgram([...work.trees.values()], library, new Map(), dialect);
  const checker = program.getTypeChecker();
  return [...work.trees].flatMap(([file, tree]) => {
    if (program.getSourceFile(tree.fileName) === undefined) return [];
    const reader = new CallableReader(checker, literals, file);
    return topNames(tree).flatMap(({ name, node }) => {
      if (ts.isClassLike(node)) return reader.ofClass(name, node);
      return hasBody(node) ? [reader.ofFunction('function', name, node)] : [];
    });
  });
}
