// The raw material of inputs. It is only what the student wrote or was given, so no hidden test's input is in it.
import ts from 'typescript';
import { nodesOf } from '../shared/static/syntax-tree';
import type { Work } from './work';

const LONGEST_TEXT = 16;
const LARGEST_NUMBER = 1000;

export interface Written {
  readonly numbers: readonly number[];
  readonly texts: readonly string[];
}

function writtenIn(roots: readonly ts.Node[]): Written {
  const nodes = roots.flatMap((root) => [...nodesOf(root)]);
  const numbers = nodes.filter(ts.isNumericLiteral).map(({ text }) => Number(text));
  const texts = nodes.filter(ts.isStringLiteralLike).map(({ text }) => text);
  return {
    numbers: [...new Set(numbers)].filter((one) => Number.isInteger(one) && one <= LARGEST_NUMBER),
    texts: [...new Set(texts)].filter((one) => one.length <= LONGEST_TEXT && /^(?!\.\.?\/)[ -~]+$/.test(one)),
  };
}

function isWrittenOut(node: ts.Node): boolean {
  return (
    ts.isLiteralExpression(node) || ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)
  );
}

export class Literals {
  /** The arguments that are written out in calls, by the callee's name and their position. */
  private readonly passed = new Map<string, ts.Node[]>();
  private readonly byParameter = new Map<string, ts.Node[]>();
  private readonly known = new Map<string, Written>();

  constructor(private readonly work: Work) {
    for (const node of [...work.given, ...work.trees.values()].flatMap((tree) => [...nodesOf(tree)])) {
      if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) continue;
      const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
      for (const [position, argument] of node.arguments?.entries() ?? []) {
        if (!ts.isIdentifier(callee) || !isWrittenOut(argument)) continue;
        const key = `${callee.text} ${position}`;
        this.passed
          .set(key, this.passed.get(key) ?? [])
          .get(key)
          ?.push(argument);
      }
    }
  }

  /** Gives what calls pass for a parameter, and remembers it for every parameter of that name. */
  learn(callee: string, position: number, parameter: string): readonly ts.Node[] {
    const examples = this.passed.get(`${callee.replace(/.*\./, '')} ${position}`) ?? [];
    this.byParameter.set(parameter, [...(this.byParameter.get(parameter) ?? []), ...examples]);
    return examples;
  }

  forParameter(name: string): Written {
    return this.remembered(`parameter ${name}`, this.byParameter.get(name) ?? []);
  }

  inFile(file: string): Written {
    return this.remembered(`file ${file}`, [this.work.trees.get(file) as ts.SourceFile]);
  }

  private remembered(key: string, roots: readonly ts.Node[]): Written {
    if (!this.known.has(key)) this.known.set(key, writtenIn(roots));
    return this.known.get(key) as Written;
  }
}
