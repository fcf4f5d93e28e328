import { posix } from 'node:path';
import ts from 'typescript';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import type { Finding } from '../evidence';
import type { StructureResult } from './evidence';
import type { StructureDemand, StructureRule } from './rules';
import { matcherFor } from './constructs';
import { type Entry, filesToRead, read, tidy } from '../shared/static/reading';
import { unaliased, type Places } from '../shared/compiling/aliases';
import { dialectOf, type DialectSource } from '../shared/compiling/dialect';
import { partByAuthor } from '../shared/static/given-faults';
import { isRelative } from '../../runtimes/resolve';
import {
  findingAt,
  nodesOf,
  parseShallow,
  pathOf,
  readWithinLimits,
  syntaxErrors,
} from '../shared/static/syntax-tree';
import { classCensus } from './used-classes';

type Needed = Pick<Materials, 'starter' | 'structure'> & DialectSource;

const parseAll = (entries: readonly Entry[]): ts.SourceFile[] =>
  entries.map(([path, text]) => parseShallow(path, text));
const starterTrees = (materials: Needed): ts.SourceFile[] =>
  parseAll(filesToRead(materials.starter, {}, dialectOf(materials)).sources);
const allNodes = (trees: readonly ts.SourceFile[]): ts.Node[] => trees.flatMap((tree) => [...nodesOf(tree)]);
const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

function at(node: ts.Node, rule: string, message: string): Finding {
  return findingAt(node.getSourceFile(), node.getStart(), rule, message);
}

function enoughClasses(id: string, least: number, sources: Entry[], materials: Needed): StructureResult {
  const trees = parseAll(sources);
  let census = classCensus(trees, starterTrees(materials));
  if (trees.some((tree) => syntaxErrors(tree).length > 0)) {
    // A syntax error can hide the code after it, and a repair leaves out its line. Take the kinder view.
    const repaired = sources.map((entry) => read(entry).tree);
    const other = classCensus(repaired, starterTrees(materials));
    if (other.used.length > census.used.length) census = other;
  }
  const met = census.used.length >= least;
  const explain = (node: ts.ClassLikeDeclaration): Finding =>
    at(
      node,
      id,
      `${node.name?.text ?? 'This class'} does not count: it is empty, or the program never uses it.`,
    );
  return {
    id,
    met,
    summary: `${counted(census.used.length, 'class is', 'classes are')} used; at least ${counted(least, 'is', 'are')} needed.`,
    findings: met ? [] : tidy(census.unused.map(explain)),
  };
}

/** The expression that names a module, if this node loads one. */
function moduleNamedBy(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isExternalModuleReference(node)) return node.expression;
  if (!ts.isCallExpression(node)) return undefined;
  const callee = node.expression;
  const loads =
    callee.kind === ts.SyntaxKind.ImportKeyword || (ts.isIdentifier(callee) && callee.text === 'require');
  return loads ? node.arguments[0] : undefined;
}

function forbiddenImports(
  id: string,
  allowed: readonly string[],
  nodes: ts.Node[],
  places: Places,
): Finding[] {
  const bare = (name: string): string => name.replace(/^node:/, '');
  return nodes.flatMap((node) => {
    const module = moduleNamedBy(node);
    if (module === undefined) return [];
    if (!ts.isStringLiteralLike(module)) return [at(module, id, 'Name the module in plain quotes.')];
    const importer = pathOf(node.getSourceFile());
    const meant = unaliased(importer, module.text, places);
    const target = posix.join(posix.dirname(importer), meant);
    const isAllowed = isRelative(meant)
      ? !/^\.\.\/|(^|\/)node_modules\//.test(target)
      : allowed.some((name) => `${bare(module.text)}/`.startsWith(`${bare(name)}/`));
    return isAllowed ? [] : [at(module, id, `"${module.text}" may not be imported.`)];
  });
}

function publicFields(nodes: ts.Node[]): { node: ts.Node; name: string }[] {
  return nodes.flatMap((node) => {
    const isField = ts.isPropertyDeclaration(node) || ts.isParameterPropertyDeclaration(node, node.parent);
    if (!isField || ts.isPrivateIdentifier(node.name)) return [];
    const flags = ts.getCombinedModifierFlags(node);
    const owner = ts.findAncestor(node, ts.isClassLike);
    const name = node.name.getText();
    const isConstant = flags & ts.ModifierFlags.Static && flags & ts.ModifierFlags.Readonly;
    const namesAnError =
      name === 'name' && /^extends \w*Error$/.test(owner?.heritageClauses?.[0].getText() ?? '');
    if (flags & ts.ModifierFlags.NonPublicAccessibilityModifier || isConstant || namesAnError) return [];
    return [{ node, name: owner?.name ? `${owner.name.text}.${name}` : name }];
  });
}

type Ban = Exclude<StructureDemand, { kind: 'minClasses' }>;

/** What to say if a ban is kept, is broken once, and is broken more often. */
const SUMMARIES: Record<Ban['kind'], readonly [string, string, string]> = {
  allowedImports: ['Every import is allowed.', 'import is not allowed.', 'imports are not allowed.'],
  privateFields: ['Every field is private.', 'field is public.', 'fields are public.'],
  banned: ['Nothing banned is used.', 'use of a banned construct.', 'uses of banned constructs.'],
};

function breachesOf(id: string, ban: Ban, files: Files, materials: Needed): Finding[] {
  const { sources, scripts } = filesToRead({}, files, dialectOf(materials));
  const nodes = allNodes([...sources, ...scripts].map((entry) => read(entry).tree));
  switch (ban.kind) {
    case 'allowedImports':
      return forbiddenImports(id, ban.modules, nodes, {
        aliases: dialectOf(materials).shape.aliases,
        paths: Object.keys(files),
      });
    case 'privateFields': {
      const given = new Set(publicFields(allNodes(starterTrees(materials))).map(({ name }) => name));
      return publicFields(nodes)
        .filter(({ name }) => !given.has(name))
        .map(({ node, name }) =>
          at(node, id, `${name} is public. Make it private, and add a getter if need be.`),
        );
    }
    case 'banned':
      return ban.constructs.flatMap((construct) =>
        nodes
          .filter(matcherFor(construct) ?? (() => false))
          .map((node) => at(node, id, `"${construct}" may not be used in this assignment.`)),
      );
  }
}

function checkRule({ id, demand }: StructureRule, files: Files, materials: Needed): StructureResult {
  const { starter } = materials;
  if (demand.kind === 'minClasses')
    return enoughClasses(
      id,
      demand.count,
      filesToRead(starter, files, dialectOf(materials)).sources,
      materials,
    );
  const breaches = breachesOf(id, demand, { ...starter, ...files }, materials);
  const { own } = partByAuthor(breaches, starter, files, () => breachesOf(id, demand, starter, materials));
  const [ifMet, one, many] = SUMMARIES[demand.kind];
  const met = own.length === 0;
  return { id, met, summary: met ? ifMet : counted(own.length, one, many), findings: tidy(own) };
}

/** Reads each of the course's structure rules from the syntax trees of the source. */
export function checkStructure(materials: Needed, files: Files): StructureResult[] {
  return materials.structure.map((rule) => {
    const { value, stopped } = readWithinLimits(() => checkRule(rule, files, materials));
    const why = stopped === 'depth' ? 'nests too deeply to be read' : 'took too long to read';
    return value ?? { id: rule.id, met: false, summary: `The code ${why}.`, findings: [] };
  });
}
