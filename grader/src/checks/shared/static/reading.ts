import type ts from 'typescript';
import type { Materials } from '../../../course/assignment';
import type { Files } from '../../../basics/files';
import { isSourcePath, isTestPath } from '../../../course/project-shape';
import type { Finding } from '../../evidence';
import { rescue } from '../compiling/rescue';
import { findingAt, parseShallow, syntaxErrors } from './syntax-tree';

export type Entry = readonly [path: string, text: string];

/** The files that the static checks read, in an order and with line ends that are the same everywhere. */
export function filesToRead(starter: Files, files: Files): { sources: Entry[]; ownTests: Entry[] } {
  const entries = Object.entries({ ...starter, ...files })
    .map(([path, text]): Entry => [path, text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    sources: entries.filter(([path]) => isSourcePath(path)),
    ownTests: entries.filter(([path, text]) => isTestPath(path) && text !== starter[path]),
  };
}

export interface Reading {
  /** The file as handed in or, if it was rescued, as it will run. */
  readonly tree: ts.SourceFile;
  /** The first syntax error. Those that follow are mostly its echoes. */
  readonly fault?: Finding;
  /** Whether `tree` is free of syntax errors. */
  readonly sound: boolean;
}

/** Parses a file so that one syntax error neither hides the file's other faults nor counts many times. */
export function read([path, text]: Entry, materials: Pick<Materials, 'rescue'>): Reading {
  const tree = parseShallow(path, text);
  const [error] = syntaxErrors(tree);
  if (error === undefined) return { tree, sound: true };
  const message = typeof error.messageText === 'string' ? error.messageText : error.messageText.messageText;
  const fault = findingAt(tree, error.start, `TS${error.code}`, message);
  const rescued = materials.rescue ? rescue(path, text) : undefined;
  return rescued
    ? { tree: parseShallow(path, rescued.text), fault, sound: true }
    : { tree, fault, sound: false };
}

const MOST_FINDINGS = 500;
const LONGEST_MESSAGE = 600;

/** In the order of the text, and cut to a size that a report can hold. */
export function tidy(findings: readonly Finding[]): Finding[] {
  return [...findings]
    .sort(
      (a, b) =>
        Number(a.file > b.file) - Number(a.file < b.file) ||
        a.line - b.line ||
        (a.column ?? 0) - (b.column ?? 0),
    )
    .slice(0, MOST_FINDINGS)
    .map((finding) =>
      finding.message.length > LONGEST_MESSAGE
        ? { ...finding, message: `${finding.message.slice(0, LONGEST_MESSAGE)}…` }
        : finding,
    );
}
