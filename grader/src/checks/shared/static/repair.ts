import ts from 'typescript';
import { Recent } from '../../../basics/recent';
import { cutAtIndent, outline } from '../compiling/outline';
import { rescue } from '../compiling/rescue';
import { layoutFaults } from './layout';
import { nodesOf, parse, syntaxErrors } from './syntax-tree';

/** A line, or part of one, that is not in the text that was read. */
export interface LeftOut {
  readonly line: number;
  readonly text: string;
}

export interface Repair {
  /** Text that parses, with every line where it was. */
  readonly text: string;
  readonly leftOut: readonly LeftOut[];
  /** Whether more was done than to leave out single lines. Such text is good to read, but not to run. */
  readonly isGuess: boolean;
}

/** One line as it might have been meant. */
interface Edit {
  readonly index: number;
  readonly becomes: string;
}

interface Trial {
  readonly lines: readonly string[];
  readonly errors: readonly ts.DiagnosticWithLocation[];
  readonly layoutFaults: number;
  /** How much code this reading finds. */
  readonly nodes: number;
}

/** The search ends after it has parsed this much. A count, unlike a clock, is the same on every machine. */
const MOST_CHARACTERS = 2_000_000;

const occurrences = (text: string, part: string): number => text.split(part).length - 1;
const indentOf = (line: string): number => line.search(/\S/);

function isUnbalanced(line: string): boolean {
  const pairs = ['()', '[]', '{}', ['/*', '*/']];
  const isOpen = pairs.some(([open, close]) => occurrences(line, open) !== occurrences(line, close));
  return isOpen || occurrences(line, '`') % 2 === 1;
}

/** A reading with more than `mostErrors` has lost already, so it is not measured. */
function tried(lines: readonly string[], mostErrors = Infinity): Trial {
  // At U+FFFD the parser gives up on the file, and does not say where. At another stray character it does.
  const tree = parse('repair.ts', lines.join('\n').replaceAll('\uFFFD', '\u0001'));
  const errors = syntaxErrors(tree);
  if (errors.length > mostErrors) return { lines, errors, layoutFaults: 0, nodes: 0 };
  return { lines, errors, layoutFaults: layoutFaults(tree), nodes: [...nodesOf(tree)].length };
}

/** Less than zero if `a` is nearer to sound code. */
function compare(a: Trial, b: Trial): number {
  return a.errors.length - b.errors.length || a.layoutFaults - b.layoutFaults;
}

/** Closing a bracket where the parser asks for it, or leaving out that line or the one before. */
function editsAtError({ lines, errors: [error] }: Trial): Edit[] {
  const before = error.file.text.slice(0, error.start).split('\n');
  const [index, column] = [before.length - 1, before[before.length - 1].length];
  const previous = lines.findLastIndex((line, at) => at < index && line.trim() !== '');
  const edits = [index, previous]
    .filter((at) => at === index || (at >= 0 && !/\*\/|`/.test(lines[at])))
    .map((at) => ({ index: at, becomes: '' }));
  const bracket = /^'([)\]}])' expected/.exec(ts.flattenDiagnosticMessageText(error.messageText, ' '))?.[1];
  if (bracket === undefined || column <= indentOf(lines[index])) return edits;
  return [{ index, becomes: lines[index].slice(0, column) + bracket + lines[index].slice(column) }, ...edits];
}

/** A bracket too many or too few can be anywhere before the error, so these go backwards from it. */
function editsOfBrackets({ lines, errors: [error] }: Trial): Edit[] {
  const last = occurrences(error.file.text.slice(0, error.start), '\n');
  const hasOpenTemplate = occurrences(error.file.text, '`') % 2 === 1;
  const edits: Edit[] = [];
  let indentBefore = 0;
  for (const [index, line] of lines.slice(0, last + 1).entries()) {
    const indent = indentOf(line);
    // Without the end of a comment or a template, the code after it would be swallowed.
    const swallows = line.includes('*/') || (line.includes('`') && !hasOpenTemplate);
    if (isUnbalanced(line) && !swallows) edits.push({ index, becomes: '' });
    if (index === lines.length - 1) edits.push({ index, becomes: `${line}}` });
    if (indent < 0) continue;
    if (indent < indentBefore) edits.push({ index, becomes: line.replace(/\S/, '}$&') });
    indentBefore = indent;
  }
  return edits.reverse();
}

/** Makes the best edit of one line, again and again, while that brings the text nearer to parsing. */
function editLines(text: string): Trial {
  let current = tried(text.split('\n'));
  let trialsLeft = MOST_CHARACTERS / text.length;
  while (current.errors.length > 0) {
    const { lines } = current;
    let best = current;
    const tryEach = (edits: Edit[]): void => {
      for (const { index, becomes } of edits) {
        if (trialsLeft-- < 0) return;
        const trial = tried(lines.with(index, becomes), best.errors.length);
        const findsMore = best !== current && trial.nodes > best.nodes;
        if (compare(trial, best) < 0 || (compare(trial, best) === 0 && findsMore)) best = trial;
      }
    };
    tryEach(editsAtError(current));
    const isSound = best.errors.length === 0 && best.layoutFaults === 0;
    const code = outline(lines.join('\n'))?.code;
    const isSettled = isSound || (best !== current && code !== undefined && !isUnbalanced(code));
    if (!isSettled) tryEach(editsOfBrackets(current));
    if (best === current) break;
    current = best;
  }
  return current;
}

/** The last resort: every top-level declaration that does not parse by itself is left out. */
function withoutBrokenDeclarations(text: string): string {
  const parses = (piece: string): boolean => syntaxErrors(parse('repair.ts', piece)).length === 0;
  const blank = (piece: string): string => piece.replace(/[^\n]/g, '');
  const kept = cutAtIndent(outline(text) ?? { text, code: text, line: 1 }, '')
    .map((piece) => (parses(piece.text) ? piece.text : blank(piece.text)))
    .join('');
  return parses(kept) ? kept : blank(kept);
}

function repairAfresh(text: string): Repair {
  const edited = editLines(text);
  const nearest = edited.lines.join('\n');
  const parses = edited.errors.length === 0;
  const repaired = parses
    ? nearest
    : (rescue('repair.ts', nearest)?.text ?? withoutBrokenDeclarations(nearest));
  const after = repaired.split('\n');
  const changed = text
    .split('\n')
    .map((line, index) => ({ line: index + 1, text: line }))
    .filter(({ line, text }) => text !== after[line - 1]);
  const leftOut = changed.filter(({ line }) => !parses || after[line - 1] === '');
  return { text: repaired, leftOut, isGuess: !parses || leftOut.length < changed.length };
}

const repairs = new Recent<Repair>(20);

/** The least change that makes text parse. Where several would, the one that fits the indentation is taken. */
export function repair(text: string): Repair {
  return repairs.get(text, () => repairAfresh(text));
}
