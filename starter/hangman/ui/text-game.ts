import type { TextIo } from '../../shared';
import { guess, livesLeft, startRound, verdictOf, type Run, type Table } from './run';

function picture(run: Run): string {
  const part = (name: string, mark: string): string => (run.parts.includes(name) ? mark : ' ');
  const tried = [...run.round.tried].sort().join(' ').toUpperCase();
  return [
    '',
    '  +---+',
    `  |   ${part('head', 'O')}     Topic: ${run.entry.topic}`,
    `  |  ${part('left arm', '/')}${part('body', '|')}${part('right arm', '\\')}    Word:  ${run.masked}`,
    `  |  ${part('left leg', '/')} ${part('right leg', '\\')}    Tried: ${tried || 'nothing yet'}`,
    ` ===        Lives: ${livesLeft(run)}`,
    '',
  ].join('\n');
}

/** Hangman line by line, until the player stops or the input ends. */
export async function playText(table: Table, io: TextIo): Promise<void> {
  let run = startRound(table, null);
  for (;;) {
    io.print(picture(run));
    if (run.status === 'playing') {
      const text = await io.ask('Your guess: ');
      if (text === undefined) return;
      run = guess(table, run, text);
      io.print(run.news.text);
    } else {
      io.print(`${verdictOf(run)} Streak: ${run.streak}. Best: ${run.best}.`);
      const answer = await io.ask('Another word? (Y/n) ');
      if (answer === undefined || /^\s*[nq]/i.test(answer)) return;
      run = startRound(table, null, run);
    }
  }
}
