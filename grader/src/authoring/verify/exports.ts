import ts from 'typescript';
import { dialectOf } from '../../checks/shared/compiling/dialect';
import { sealedProgram } from '../../checks/shared/static/sealed-program';
import { nodesOf, parse, pathOf } from '../../checks/shared/static/syntax-tree';
import { libsOf, typeLibrary } from '../../checks/shared/static/type-library';
import type { Assignment } from '../../course/assignment';
import { type Files, filesWhere } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import { findWord } from '../declarations';
import type { Proof } from './proof';
import { isPublic, Signatures } from './signatures';

const MOST_ADVICE = 5;

function treesOf(folder: string, files: Files): ts.SourceFile[] {
  return Object.entries(files).flatMap(([file, text]) =>
    /\.[cm]?tsx?$/.test(file) ? [parse(folder + file, text)] : [],
  );
}

function placeOf(node: ts.Node): string {
  const tree = node.getSourceFile();
  return `${pathOf(tree)}:${tree.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** The starter, the solution and the suites, as one program. */
class Interfaces {
  readonly stubs: ts.SourceFile[];
  readonly suites: ts.SourceFile[];
  readonly checker: ts.TypeChecker;
  private readonly models: ts.SourceFile[];

  constructor(assignment: Assignment) {
    const { id, shape, starter, solution, suites, support } = assignment.materials;
    const { isSource, isForTests } = rolesOf(shape);
    const solved = { ...starter, ...solution };
    this.stubs = treesOf(`starter/${id}/`, filesWhere(starter, isSource));
    this.models = treesOf(`solution/${id}/`, filesWhere(solved, isSource));
    this.suites = treesOf('', { ...support, ...suites });
    const trees = [...this.stubs, ...this.models, ...this.suites];
    // A signature may name a type from any folder that is provided.
    const provided = filesWhere(starter, (file) => !isSource(file) && !isForTests(file));
    const others = [`starter/${id}/`, `solution/${id}/`]
      .flatMap((folder) => treesOf(folder, provided))
      .filter((other) => !trees.some((tree) => tree.fileName === other.fileName));
    const dialect = dialectOf(assignment.materials);
    const folderOf = (importer: string): string => /^(starter|solution)\/[^/]+\//.exec(importer)?.[0] ?? '';
    this.checker = sealedProgram(
      [...trees, ...others],
      typeLibrary(libsOf(dialect.tsconfig)),
      undefined,
      dialect,
      folderOf,
    ).getTypeChecker();
  }

  resolved(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  exportsOf(tree: ts.SourceFile | undefined): Map<string, ts.Symbol> {
    const module = tree && this.checker.getSymbolAtLocation(tree);
    return new Map(
      (module ? this.checker.getExportsOfModule(module) : []).map((symbol) => [
        symbol.name,
        this.resolved(symbol),
      ]),
    );
  }

  /** The starter's file for one of the solution's, and the other way round. */
  twinOf(tree: ts.SourceFile): ts.SourceFile | undefined {
    const inner = (file: ts.SourceFile): string => pathOf(file).replace(/^\w+/, '');
    return [...this.stubs, ...this.models].find((other) => other !== tree && inner(other) === inner(tree));
  }

  /** If a name in a suite means something that only the solution has, says what the starter lacks. */
  lackFor(name: string, owner: ts.Node): string | undefined {
    const symbol = ts.isStringLiteral(owner)
      ? this.checker.getSymbolAtLocation(owner)
      : this.checker.getTypeAtLocation(owner).getSymbol();
    const home = symbol?.valueDeclaration;
    if (symbol === undefined || home === undefined || !this.models.includes(home.getSourceFile()))
      return undefined;
    const tree = home.getSourceFile();
    const stubs = this.exportsOf(this.twinOf(tree));
    const file = pathOf(tree).replace(/^solution/, 'starter');
    if (ts.isSourceFile(home)) {
      const isValue = ((this.exportsOf(tree).get(name)?.flags ?? 0) & ts.SymbolFlags.Value) !== 0;
      return isValue && !stubs.has(name) ? `${file} does not export ${name}` : undefined;
    }
    const stub = ts.isClassDeclaration(home) ? stubs.get(symbol.name) : undefined;
    if (stub === undefined) return undefined;
    const members = [this.checker.getDeclaredTypeOfSymbol(stub), this.checker.getTypeOfSymbol(stub)].flatMap(
      (type) => type.getProperties(),
    );
    const isThere =
      name === 'prototype' || members.some((member) => member.name === name && isPublic(member));
    return isThere || name in Object.prototype || name === 'name'
      ? undefined
      : `${file} has no ${symbol.name}.${name}`;
  }
}

/** Each name that a node takes from something else, with that something. */
function namesTakenBy(node: ts.Node): [name: string, owner: ts.Node][] {
  if (ts.isPropertyAccessExpression(node)) return [[node.name.text, node.expression]];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    return [[(node.propertyName ?? node.name).getText(), node.parent]];
  }
  if (ts.isImportClause(node) && node.name) return [['default', node.parent.moduleSpecifier]];
  if (!ts.isImportSpecifier(node) && !ts.isExportSpecifier(node)) return [];
  const module = (ts.isImportSpecifier(node) ? node.parent.parent.parent : node.parent.parent)
    .moduleSpecifier;
  return module ? [[(node.propertyName ?? node.name).text, module]] : [];
}

/** Holds the starter's exports against the suites that use them, the solution and the spec. */
export function checkExports(assignment: Assignment): Omit<Proof, 'hiddenTests'> {
  const { id, spec } = assignment;
  const interfaces = new Interfaces(assignment);
  const signatures = new Signatures(interfaces.checker);
  const faults: string[] = [];
  const advice: string[] = [];

  const lacks = new Set<string>();
  for (const node of interfaces.suites.flatMap((tree) => [...nodesOf(tree)])) {
    for (const [name, owner] of namesTakenBy(node)) {
      const lack = interfaces.lackFor(name, owner);
      if (lack === undefined || lacks.has(lack)) continue;
      lacks.add(lack);
      faults.push(`${placeOf(node)}: this uses ${name}, but ${lack}. Add a stub.`);
    }
  }
  for (const tree of interfaces.stubs) {
    const models = interfaces.exportsOf(interfaces.twinOf(tree));
    for (const [name, stub] of interfaces.exportsOf(tree)) {
      const place = placeOf(stub.declarations?.[0] ?? tree);
      const model = models.get(name);
      const differences = model
        ? signatures.differences(name, stub, model)
        : [`${name} is in the starter, but not in the solution`];
      faults.push(
        ...differences.map((difference) => `${place}: ${difference}. Give both the same signature.`),
      );
      if (spec === '' || name === 'default' || findWord(spec, name) >= 0) continue;
      // A type is never called, so it has no contract that a student could miss.
      const list = stub.flags & ts.SymbolFlags.Value ? faults : advice;
      list.push(
        `specs/${id}/README.md: the spec never mentions ${name}, which ${place} exports. Say what it is for.`,
      );
    }
  }
  const found = [...new Set(faults)];
  // An adopted project's students may be meant to write signatures and files from nothing.
  return assignment.materials.shape.adopted
    ? { faults: [], advice: found.slice(0, MOST_ADVICE) }
    : { faults: found, advice };
}
