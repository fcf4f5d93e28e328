import { execFileSync } from 'node:child_process';
import path from 'node:path';
import ts from 'typescript';
import type { Files } from '../../src/basics/files';
import type { InterviewQuestion } from '../../src/checks/interview/evidence';
import { scratchFolder } from '../support/scratch';

const IN_SCOPE = `\n;module.exports.inScope = (name) => {
  try { const found = eval(name); if (typeof found === 'function') return found; } catch {}
  return Object.hasOwn(module.exports, name) ? module.exports[name] : undefined;
};`;
const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
const compiled = new Map<string, string>();
const asJs = (file: string) => file.replace(/\.ts$/, '.js');

function runOf(files: Files, first: string, lines: string[]) {
  for (const text of Object.values(files))
    if (!compiled.has(text)) compiled.set(text, ts.transpile(text, compilerOptions) + IN_SCOPE);
  const folder = scratchFolder(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [asJs(file), compiled.get(text)!])),
  );
  return { folder, lines, files: [...new Set([first, ...Object.keys(files)])].map(asJs) };
}

/** The runs that a person would make to answer it, going only by what the question says. */
function runsFor({ kind, question, file, to }: InterviewQuestion, files: Files) {
  const paragraphs = question.split('\n\n');
  const code = paragraphs
    .at(-1)!
    .split('\n')
    .map((line) => line.trim());
  const lines = files[file].split('\n');
  if (kind === 'loop') lines.splice(to, 0, `;afterLoop(${/`(.+)`/.exec(question)![1]});`);
  if (kind === 'change') {
    const [, line, how] = /^Suppose that line (\d+) were(:| removed\.)/.exec(question)!;
    lines[Number(line) - 1] = how === ':' ? paragraphs[1] : ';';
  }
  const altered = runOf({ ...files, [file]: lines.join('\n') }, file, code);
  return kind === 'change' ? [runOf(files, file, code), altered] : [altered];
}

/** Evens out the ways in which Node and an answer write a value. */
export function evenly(text: string) {
  return text
    .replace(/\\?["'`]/g, "'")
    .replace(/\[ /g, '[')
    .replace(/ \]/g, ']')
    .replace(/-0\b(?!\.)/g, '0');
}

/** What plain Node gives for each question, worded as an answer is. */
export function plainAnswers(asked: { question: InterviewQuestion; files: Files }[]): string[] {
  const input = JSON.stringify(asked.flatMap(({ question, files }) => runsFor(question, files)));
  const runs = JSON.parse(
    String(execFileSync(process.execPath, [path.join(__dirname, 'plain-run.js')], { input })),
  );
  return asked.map(({ question: { kind } }) => {
    const { gives, afterLoop } = runs.shift();
    if (kind === 'change') return evenly(`Now: ${gives}\nThen: ${runs.shift().gives}`);
    return evenly(kind === 'loop' ? afterLoop.join(' and then ') : gives);
  });
}
