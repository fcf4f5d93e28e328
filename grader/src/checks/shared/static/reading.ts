import type ts from 'typescript';
import { type Files, filesWhere } from '../../../basics/files';
import { Recent } from '../../../basics/recent';
import { isJavaScript } from '../../../course/file-roles';
import type { Dialect } from '../compiling/dialect';
import type { Finding } from '../../evidence';
import { CompiledProject } from '../compiling/compiled-project';
import { withPlainLineEnds, withPlainSpaces } from '../compiling/outline';
import { type LeftOut, repair } from './repair';
import { findingAt, parseShallow, syntaxErrors } from './syntax-tree';

export type Entry = readonly [path: string, text: string];

export interface FilesToRead {
  readonly sources: Entry[];
  /** The JavaScript that the sources import, in a project whose source is all TypeScript. */
  readonly scripts: Entry[];
  readonly ownTests: Entry[];
}

/** The files that the static checks read, in an order and with line ends that are the same everywhere. */
export function filesToRead(starter: Files, files: Files, dialect: Dialect): FilesToRead {
  const { isProgram, isSource, isForTests, isTestCode } = dialect.roles;
  const all = { ...starter, ...files };
  const entries = Object.entries(all)
    .map(([path, text]): Entry => [path, withPlainLineEnds(text)])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const scripts = entries.filter(([path]) => isProgram(path) && isJavaScript(path) && !isSource(path));
  const project = new CompiledProject(
    filesWhere(all, (path) => !isForTests(path)),
    dialect,
    true,
  );
  const imported = scripts.length > 0 ? project.reachedFrom(isSource) : [];
  return {
    sources: entries.filter(([path]) => isSource(path)),
    scripts: scripts.filter(([path]) => imported.includes(path)),
    ownTests: entries.filter(
      ([path, text]) => isTestCode(path) && text !== withPlainLineEnds(starter[path] ?? ''),
    ),
  };
}

export interface Reading {
  /** The file as handed in or, if that does not parse, as it was repaired. */
  readonly tree: ts.SourceFile;
  /** The first syntax error. Those that follow are mostly its echoes. */
  readonly fault?: Finding;
  readonly leftOut: readonly LeftOut[];
}

function readAfresh([path, text]: Entry): Reading {
  const tree = parseShallow(path, text);
  const [error] = syntaxErrors(tree);
  if (error === undefined) return { tree, leftOut: [] };
  const message = typeof error.messageText === 'string' ? error.messageText : error.messageText.messageText;
  const fault = findingAt(tree, error.start, `TS${error.code}`, message);
  const repaired = repair(withPlainSpaces(text));
  return { tree: parseShallow(path, repaired.text), fault, leftOut: repaired.leftOut };
}

type TextReading = Omit<Reading, 'tree'> & { readonly text: string };

const withoutTree = ({ tree, fault, leftOut }: Reading): TextReading => ({ text: tree.text, fault, leftOut });
const lately = new Recent<TextReading>(20);

/** Parses a file so that one syntax error neither hides the file's other faults nor counts many times. */
export function read(entry: Entry): Reading {
  const reading = readAfresh(entry);
  lately.get(entry.join('\0'), () => withoutTree(reading));
  return reading;
}

/** The same, for a tool that has a parser of its own. Another check has often just read the file. */
export function readAsText(entry: Entry): TextReading {
  return lately.get(entry.join('\0'), () => withoutTree(readAfresh(entry)));
}

const MOST_FINDINGS = 500;
const LONGEST_MESSAGE = 600;

function byPlace(a: Finding, b: Finding): number {
  return (
    Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || (a.column ?? 0) - (b.column ?? 0)
  );
}

/** In the order of the text, and cut to a size that a report can hold. The commonest rules are cut first. */
export function tidy(findings: readonly Finding[]): Finding[] {
  const seen = new Map<string, number>();
  return findings
    .toSorted(byPlace)
    .map((finding) => {
      const turn = (seen.get(finding.rule) ?? 0) + 1;
      seen.set(finding.rule, turn);
      return { finding, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_FINDINGS)
    .map(({ finding }) =>
      finding.message.length > LONGEST_MESSAGE
        ? { ...finding, message: `${finding.message.slice(0, LONGEST_MESSAGE)}…` }
        : finding,
    )
    .sort(byPlace);
}
