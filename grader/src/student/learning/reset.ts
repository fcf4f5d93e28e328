import path from 'node:path';
import { createInterface } from 'node:readline';
import ts from 'typescript';
import { type Routine, routinesIn, routinesOf } from '../../authoring/declarations';
import { unwrittenTest } from '../../authoring/dummy-stubs';
import { isFile } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { didYouMean, nearest } from '../../basics/suggest';
import { terminalSafe } from '../../basics/terminal-text';
import { decodeText, readBytes } from '../../basics/text';
import { listOf } from '../../basics/words';
import { writeAtomically, writeOnce } from '../../basics/write-file';
import type { StudentProject } from '../project';
import { commandFor } from './command-text';
import { putBack } from './stub-edit';

/** Hidden, so that it is never packed, marked or handed out. */
const SAVED_WORK = '.saved-work';

export interface Conversation {
  say(text: string): void;
  ask(question: string): Promise<string>;
}

/** What there is to write. In a course the student writes over the starter, so the solution's headings stand in. */
function modelsOf({ brief: { materials, dummyStubs }, front }: StudentProject): Routine[] {
  const { starter, shape } = materials;
  if (front === undefined) return routinesOf(starter, shape).filter(unwrittenTest(dummyStubs));
  const isPrivate = ({ node, name }: Routine): boolean =>
    name.includes('#') ||
    (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;
  return routinesOf(front, shape).filter((routine) => routine.isExported && !isPrivate(routine));
}

function modelsNamed(project: StudentProject, name: string | undefined): Routine[] {
  const all = modelsOf(project);
  const names = [...new Set(all.flatMap((routine) => [routine.owner, routine.name]))];
  if (name === undefined) {
    const usage = commandFor(project, 'reset', 'NAME');
    throw new InputError(
      `Say which one function to put back to its stub: ${usage}\nThe names are ${listOf(names)}.`,
    );
  }
  const named = all.filter((routine) => routine.name === name || routine.owner === name);
  if (named.length === 0) throw new InputError(`"${name}" has no stub.${didYouMean(name, names)}`);
  const files = [...new Set(named.map(({ file }) => file))];
  if (files.length > 1) throw new InputError(`${listOf(files)} each have a ${name}, so nothing was changed.`);
  return named;
}

/** A missing function is often there under a wrong spelling, and adding its stub would leave two. */
function spellingWarnings(
  project: StudentProject,
  file: string,
  text: string,
  missing: readonly string[],
): string[] {
  const given = routinesOf(project.front ?? project.brief.materials.starter, project.brief.materials.shape);
  const own = routinesIn(file, text)
    .map(({ name }) => name)
    .filter((name) => !given.some((routine) => routine.name === name));
  return missing.flatMap((name) => {
    const near = nearest(name, own);
    return near === undefined
      ? []
      : [
          `It does have ${near}, which would stay. If that is meant to be ${name}, type n, and mend its spelling.`,
        ];
  });
}

/** Never writes over an earlier copy. */
function keepCopy(folder: string, file: string, name: string, bytes: Buffer): string {
  for (let turn = 1; ; turn++) {
    const copy = path.join(SAVED_WORK, `${path.parse(file).name}-before-${name}-${turn}.txt`);
    if (writeOnce(path.join(folder, copy), bytes)) return copy;
  }
}

/** Puts one function back to its stub, once the student has agreed and a copy of the whole file is kept. */
export async function reset(
  project: StudentProject,
  words: readonly string[],
  talk: Conversation,
): Promise<void> {
  const name = words.length === 1 && !words[0].startsWith('-') ? words[0] : undefined;
  const models = modelsNamed(project, name);
  const [{ file }] = models;
  const [place, shown] = [path.join(project.folder, file), project.prefix + file];
  const read = (): Buffer => (isFile(place) ? readBytes(place, shown) : Buffer.alloc(0));
  const bytes = read();
  const before = decodeText(bytes).text.replaceAll('\r\n', '\n');
  const { text, replaced, added } = putBack(file, before, models, project.front !== undefined);
  if (text === before) return talk.say(`${name} is a stub already. Nothing was changed.`);

  for (const { from, to } of replaced) {
    talk.say(`These lines of ${shown} would give way to the stub:`);
    const lines = before.split('\n').slice(from - 1, to);
    talk.say(lines.map((line, index) => `${String(from + index).padStart(4)}  ${line}`).join('\n'));
  }
  if (added.length > 0) talk.say(`${shown} has no ${listOf(added, 'or')}, so the stub would be added.`);
  for (const warning of spellingWarnings(project, file, before, added)) talk.say(warning);
  const answer = await talk.ask(`Put ${name} back? A copy of the file is kept. Type y or n: `);
  if (!/^y(es)?$/i.test(answer.trim())) return talk.say('Nothing was changed.');
  if (!read().equals(bytes))
    throw InputError.at(
      shown,
      undefined,
      'the file has been saved since, so nothing was changed. Run this again.',
    );

  const copy = keepCopy(project.folder, file, name as string, bytes);
  writeAtomically(place, bytes.includes('\r') ? text.replaceAll('\n', '\r\n') : text);
  talk.say(`${name} is a stub again. Your file as it was is in ${project.prefix}${copy}`);
}

/** `reset` on the real terminal. Input that ends is a no. */
export function runReset(project: StudentProject, words: readonly string[]): Promise<void> {
  return reset(project, words, {
    say: (text) => console.log(terminalSafe(text)),
    ask: (question) =>
      new Promise((resolve) => {
        const lines = createInterface({ input: process.stdin, output: process.stdout });
        lines.once('close', () => resolve(''));
        lines.question(question, (answer) => {
          resolve(answer);
          lines.close();
        });
      }),
  });
}
