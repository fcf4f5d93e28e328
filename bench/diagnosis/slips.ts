// Slips to put into right code. Trial repairs can undo most of them, but few dropped statements and missing cases.
import ts from 'typescript';
import type { Files } from '../../grader/src/basics/files';
import { ownerOf } from '../../grader/src/checks/shared/edits/owner';
import { smallEdits, withEdit, type SmallEdit } from '../../grader/src/checks/shared/edits/small-edits';
import { nodesOf, parse } from '../../grader/src/checks/shared/static/syntax-tree';

export const SLIP_KINDS = [
  'operator',
  'number',
  'negation',
  'variable',
  'statement',
  'case',
  'name',
] as const;

export interface Slip extends Omit<SmallEdit, 'kind'> {
  readonly kind: (typeof SLIP_KINDS)[number];
  readonly file: string;
}

const CONFUSED = [
  ['min', 'max'],
  ['floor', 'ceil'],
  ['some', 'every'],
  ['push', 'unshift'],
  ['toLowerCase', 'toUpperCase'],
  ['sin', 'cos'],
  ['x', 'y'],
  ['dx', 'dy'],
  ['row', 'col'],
  ['rows', 'cols'],
  ['width', 'height'],
  ['find', 'findLast'],
];

/** A property or a method in place of its like. */
function wrongNames(file: string, text: string): Slip[] {
  const tree = parse(file, text);
  return [...nodesOf(tree)].filter(ts.isPropertyAccessExpression).flatMap(({ name }) => {
    const after = CONFUSED.find((pair) => pair.includes(name.text))?.find((other) => other !== name.text);
    const start = name.getStart();
    const line = tree.getLineAndCharacterOfPosition(start).line + 1;
    return after
      ? { kind: 'name', file, line, owner: ownerOf(name).name, start, before: name.text, after }
      : [];
  });
}

/** A person who forgets a statement leaves no empty braces to show where it was. */
function withoutTrace(slip: Slip, text: string): Slip {
  const hasItsOwnLine = /[{;}]\s*\n\s*(\/\/.*\n\s*)*$/.test(
    text.slice(Math.max(0, slip.start - 400), slip.start),
  );
  return hasItsOwnLine ? { ...slip, after: slip.after.replace(/^\{\}/, '') } : slip;
}

export function slipsIn(files: Files): Slip[] {
  return Object.entries(files).flatMap(([file, text]) => [
    ...smallEdits(file, text).map((edit) => withoutTrace({ ...edit, file }, text)),
    ...wrongNames(file, text),
  ]);
}

export function withSlips(files: Files, slips: readonly Slip[]): Files {
  return slips
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, slip) => ({ ...all, [slip.file]: withEdit(all[slip.file], slip) }), files);
}
