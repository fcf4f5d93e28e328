import { Fault, faultText, type TextIo } from '../../shared';
import { FIELDS, LEVELS, listed, named, USUAL, type Choice } from './choice';
import type { Report, Session } from './session';
import type { PageServer } from './web/page-server';

const KEYS =
  'Type w (up), a (left), s (down) or d (right), then Enter.\nu undoes, r restarts, n goes to a new random field, and q quits.';
const PROMPT = '> ';

const isGoodbye = (line: string): boolean => /^\s*q(uit)?\s*$/i.test(line);

/** The line-by-line game. It ends on `q`, or at the end of input. */
export async function playByLines(
  io: TextIo,
  session: Session,
  given: Partial<Choice>,
  page?: PageServer,
): Promise<void> {
  io.print('Sheepdog Trials');
  if (page !== undefined) io.print(`The graphical view is at ${page.address}`);
  const field = given.field ?? (await choose(io, 'Which field', FIELDS, USUAL.field));
  const level = field && (given.level ?? (await choose(io, 'Which sheep', LEVELS, USUAL.level)));
  if (field !== undefined && level !== undefined) {
    io.print(KEYS);
    print(io, session.begin({ field, level }));
    await takeCommands(io, session, page);
  }
  io.print('Goodbye.');
}

async function choose<Name extends string>(
  io: TextIo,
  question: string,
  names: readonly Name[],
  usual: Name,
): Promise<Name | undefined> {
  for (;;) {
    const answer = await io.ask(`${question}: ${listed(names)}? [${usual}] `);
    if (answer === undefined || isGoodbye(answer)) return undefined;
    const name = answer.trim() === '' ? usual : named(names, answer);
    if (name !== undefined) return name;
    io.print(`Please type ${listed(names)}. The first letter is enough.`);
  }
}

async function takeCommands(io: TextIo, session: Session, page?: PageServer): Promise<void> {
  page?.listen((command) => {
    io.print(`(${command}, from the page)`);
    surviving(io, () => print(io, session.obey(command)));
    io.write(PROMPT);
  });
  for (;;) {
    const line = await io.ask(PROMPT);
    if (line === undefined || isGoodbye(line)) return;
    surviving(io, () => {
      const command = session.read(line);
      if (command === undefined) io.print(KEYS);
      else print(io, session.obey(command));
    });
  }
}

function print(io: TextIo, report: Report | undefined): void {
  if (report === undefined) return;
  io.print(['', ...report.sight.lines].join('\n'));
  if (report.remark !== '') io.print(report.remark);
}

function surviving(io: TextIo, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    io.print(faultText(error));
  }
}
