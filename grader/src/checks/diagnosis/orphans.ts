import ts from 'typescript';
import { localsAt } from '../shared/edits/names-in-scope';
import { nodesOf } from '../shared/static/syntax-tree';
import type { ProbedProgram, Unit } from './probed-program';
import { shortName, type Traced } from './spectrum';

/** With more than this, unused code is the student's habit, and says nothing. */
const MOST_ORPHANS = 6;
const MOST_RECEIVERS = 2;

function classOf({ node }: Unit): ts.ClassLikeDeclaration | undefined {
  return ts.isClassLike(node.parent) ? node.parent : undefined;
}

/** The functions and constants that the student wrote and nothing uses. A line that should use one may be missing. */
export class Orphans {
  private readonly functions: Unit[];
  private readonly constants: Unit[];
  private readonly prefixes = new Map<Unit, string[][]>();

  constructor(program: ProbedProgram, traced: readonly Traced[]) {
    const ran = new Set(traced.flatMap((test) => [...test.ran]));
    const users = new Map<string, number>();
    for (const name of program.probes.flatMap(({ names }) => [...names]))
      users.set(name, (users.get(name) ?? 0) + 1);
    const unused = program.units.filter((unit) => {
      const name = shortName(unit);
      const ownUses = unit.probes.filter(({ names }) => names.has(name)).length;
      const isIdle = unit.origin === 'own' && !unit.probes.some(({ id }) => ran.has(id));
      return isIdle && name !== '' && name !== 'constructor' && (users.get(name) ?? 0) === ownUses;
    });
    const orphans = unused.length > MOST_ORPHANS ? [] : unused;
    this.functions = orphans.filter(
      ({ node }) => ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node),
    );
    this.constants = orphans.filter(({ isConstant, node }) => isConstant && ts.isVariableStatement(node));
  }

  /** Whether a function is well placed to use one. */
  couldBeUsedBy(unit: Unit): boolean {
    if (unit.isConstant) return false;
    return this.prefixesFor(unit).flat().length > 0 || this.constants.some(({ file }) => file === unit.file);
  }

  /** Calls that could be made at a place in a function. An argument is the variable of its name, or else the nearest. */
  callsFor(unit: Unit, place: ts.Node): string[] {
    return this.functions.flatMap((orphan, index) =>
      this.prefixesFor(unit)[index].map((prefix) => {
        const locals = localsAt(place).map(({ name }) => name);
        const spare = [...this.constants.filter(({ file }) => file === unit.file).map(shortName), ...locals];
        const args = (orphan.node as ts.FunctionDeclaration).parameters
          .map(({ name }) => name.getText())
          .map((name) => (locals.includes(name) ? name : (spare.shift() ?? 'undefined')));
        return `${prefix}${shortName(orphan)}(${args.join()})`;
      }),
    );
  }

  /** For each function, what would stand before its name in a call from here. */
  private prefixesFor(unit: Unit): string[][] {
    if (!this.prefixes.has(unit))
      this.prefixes.set(
        unit,
        this.functions.map((orphan) => prefixesOf(orphan, unit)),
      );
    return this.prefixes.get(unit) as string[][];
  }
}

/** Compiled code has no types. An object is taken to be of a class if it is named for it, or used as one. */
function prefixesOf(orphan: Unit, unit: Unit): string[] {
  const [own, home] = [classOf(orphan), classOf(unit)];
  if (own === undefined) return orphan.file === unit.file ? [''] : [];
  if (own === home) return ['this.'];
  const members = new Set(own.members.map(({ name }) => name?.getText()));
  const inUnit = [...nodesOf(unit.node)];
  const fields =
    home?.members.filter(ts.isPropertyDeclaration).map(({ name }) => `this.${name.getText()}`) ?? [];
  const locals = inUnit.filter((node) => ts.isParameter(node) || ts.isVariableDeclaration(node));
  const isNamedForIt = (text: string): boolean =>
    own.name?.text.toLowerCase().endsWith(text.replace(/^this\.#?/, '').toLowerCase()) ?? false;
  const usedAsOne = inUnit
    .filter(ts.isPropertyAccessExpression)
    .filter(
      ({ name, parent, expression }) =>
        members.has(name.text) && ts.isCallExpression(parent) && expression.getText() !== 'this',
    )
    .map(({ expression }) => expression.getText());
  const named = [...fields, ...locals.map(({ name }) => name.getText())].filter(
    (text) => text.length > 2 && isNamedForIt(text),
  );
  return [...new Set([...usedAsOne, ...named])].slice(0, MOST_RECEIVERS).map((receiver) => `${receiver}.`);
}
