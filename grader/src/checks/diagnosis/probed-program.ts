import vm from 'node:vm';
import ts from 'typescript';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { moduleScript, type Script } from '../../runtimes/subject-process';
import type { SourceLine } from '../evidence';
import type { Compiled } from '../shared/compiling/compile';
import { ownerOf } from '../shared/edits/owner';
import { nodesOf, parseShallow } from '../shared/static/syntax-tree';
import { sourceProject } from '../tests/check-tests';
import { assignable, constantsIn, renewal, variantsBearingOn, type Constant } from './constants';
import { counterScript } from './counter';
import {
  probesOf,
  withProbes,
  withVariants,
  type Edit,
  type Insertion,
  type Probe,
  type Variant,
} from './probes';

/** More compiled code than this, in characters, is not searched. */
const LARGEST_PROGRAM = 400_000;
/** An edit of any further constant is tried in a context of its own. */
const MOST_CONSTANTS = 200;

/** A function, a method or a constant in a file that the student handed in. */
export interface Unit {
  readonly file: string;
  readonly name: string;
  /** In the compiled code. */
  readonly node: ts.Node;
  readonly firstLine: number;
  readonly lastLine: number;
  readonly isConstant: boolean;
  /** `given` and `stub` are both as the starter has them, but the solution changes a stub. */
  readonly origin: 'own' | 'given' | 'stub';
  readonly probes: Probe[];
}

interface ProbedFile {
  readonly compiled: Compiled;
  readonly tree: ts.SourceFile;
  readonly insertions: readonly Insertion[];
}

/** A submission's compiled code with probes in it. No code of the solution's is ever part of it. */
export class ProbedProgram {
  readonly units: Unit[] = [];
  readonly probes: Probe[] = [];
  readonly constants: Constant[] = [];
  private readonly files = new Map<string, ProbedFile>();
  private readonly plain: Script[];

  constructor(materials: Materials, handedIn: Files) {
    const project = sourceProject(materials, handedIn);
    const scripts = project.programScripts();
    const isSmall = scripts.reduce((sum, { text }) => sum + text.length, 0) <= LARGEST_PROGRAM;
    const [starter, solution] = [sourceProject(materials, {}), sourceProject(materials, materials.solution)];
    for (const { name } of isSmall ? scripts : []) {
      if (!project.paths.includes(name) || name.endsWith('.json')) continue;
      const compiled = project.compiled(name);
      const tree = parseShallow('compiled.js', compiled.code);
      const { probes, insertions } = probesOf(tree, this.probes.length);
      this.files.set(name, { compiled, tree, insertions });
      for (const probe of probes) this.probes.push(probe);
      const statements = probes.map(({ node }) => node).filter(({ parent }) => parent === tree);
      const room = MOST_CONSTANTS - this.constants.length;
      this.constants.push(...constantsIn(tree, statements as ts.Statement[]).slice(0, room));
      const holds = (other: typeof project, text: string): boolean =>
        other.paths.includes(name) && other.compiled(name).code.includes(text);
      const originOf = (text: string): Unit['origin'] =>
        !holds(starter, text) ? 'own' : holds(solution, text) ? 'given' : 'stub';
      if (Object.hasOwn(handedIn, name)) this.addUnits(name, probes, originOf);
    }
    this.plain = [counterScript(this.probes.length), ...scripts.map((script) => this.probed(script))];
  }

  scripts(): Script[] {
    return this.plain;
  }

  scriptsWithEdit(file: string, edit: Edit): Script[] {
    return this.plain.map((script) => (script.name === file ? this.probed(script, edit) : script));
  }

  scriptsWithVariants(variants: readonly (Variant & { file: string })[]): Script[] {
    const bearing = [...variantsBearingOn(this.constants, variants)];
    return this.plain.map((script) => {
      const file = this.files.get(script.name);
      const own = variants.filter((variant) => variant.file === script.name);
      const renewed = bearing.filter(([{ statement }]) => statement.parent === file?.tree);
      if (file === undefined || own.length + renewed.length === 0) return script;
      const code = assignable(
        file.compiled.code,
        renewed.map(([constant]) => constant),
      );
      const renewals = renewed.map(([constant, numbers]) => renewal(constant, numbers));
      return moduleScript(script.name, withVariants(code, file.insertions, own, renewals));
    });
  }

  /** Whether the scripts that have edits are still JavaScript. None is run. */
  parses(scripts: readonly Script[]): boolean {
    try {
      for (const { text } of scripts.filter((script) => !this.plain.includes(script))) new vm.Script(text);
      return true;
    } catch {
      return false;
    }
  }

  /** The student's line that an offset in a file's compiled code came from. */
  lineAt(file: string, offset: number): number | undefined {
    const { tree, compiled } = this.files.get(file) as ProbedFile;
    const { line, character } = tree.getLineAndCharacterOfPosition(offset);
    return compiled.sourceLine(line + 1, character);
  }

  unitAt({ file, line }: SourceLine): Unit | undefined {
    return this.units.findLast(
      (unit) => unit.file === file && unit.firstLine <= line && line <= unit.lastLine,
    );
  }

  private probed(script: Script, edit?: Edit): Script {
    const file = this.files.get(script.name);
    return file ? moduleScript(script.name, withProbes(file.compiled.code, file.insertions, edit)) : script;
  }

  private addUnits(file: string, probes: readonly Probe[], originOf: (text: string) => Unit['origin']): void {
    const units = new Map<ts.Node, Unit>();
    for (const probe of probes) {
      const { name, node } = ownerOf(probe.node);
      if (!units.has(node)) {
        const firstLine = this.lineAt(file, node.getStart()) ?? this.lineAt(file, probe.node.getStart());
        if (firstLine === undefined) continue;
        const lastLine = Math.max(firstLine, this.lineAt(file, node.end - 1) ?? 0);
        const isConstant = name !== '' && ![...nodesOf(node)].some(ts.isFunctionLike);
        const origin = originOf(node.getText());
        units.set(node, { file, name, node, firstLine, lastLine, isConstant, origin, probes: [] });
      }
      units.get(node)?.probes.push(probe);
    }
    for (const unit of units.values()) this.units.push(unit);
  }
}
