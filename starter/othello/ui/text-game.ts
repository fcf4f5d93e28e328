import type { TextIo } from '../../shared';
import { nameOf, sameSquare } from './logic';
import type { Player } from './logic';
import { stepBack } from './match';
import type { Table } from './match';
import { finish, think } from './opponent/think';
import { isComputer } from './settings';
import type { Settings } from './settings';
import { firstStep, stepAfter, turnAt } from './turn';
import type { Step, Turn } from './turn';
import { colourName, contradiction, headline, news, NOT_A_LOCATION, refusal } from './wording';

function picture({ board, options, counts }: Turn): string {
  const isOption = (x: number, y: number): boolean =>
    options?.some(({ square }) => sameSquare(square, { x, y })) ?? false;
  const rows = board.map(
    (row, y) => `${y + 1} ${row.map((cell, x) => (isOption(x + 1, y + 1) ? '*' : '.BW'[cell])).join(' ')}`,
  );
  const score = counts === undefined ? [] : [`Black ${counts.black}, White ${counts.white}`];
  return ['', '  a b c d e f g h', ...rows, ...score].join('\n');
}

/** Asks until the person moves or undoes. Gives nothing if they leave. */
async function askMove(
  { logic }: Table,
  settings: Settings,
  io: TextIo,
  turn: Turn,
  player: Player,
): Promise<Step | undefined> {
  const options = turn.options?.map(({ square }) => nameOf(square)).join(' ');
  if (options !== undefined) io.print(`Legal moves: ${options}`);
  for (;;) {
    const answer = await io.ask(`${colourName(player)} to move (or undo, or quit): `);
    if (answer === undefined || /^q(uit)?$/i.test(answer.trim())) return undefined;
    if (/^u(ndo)?$/i.test(answer.trim())) {
      const step = stepBack(settings, turn);
      if (step !== undefined) return step;
      io.print('There is no move to undo.');
      continue;
    }
    const square = logic.parseLocation(answer);
    if (square === null) {
      io.print(NOT_A_LOCATION);
      continue;
    }
    const check = logic.checkMove(turn.board, square, player, turn.rules);
    if (check === 'legal') return stepAfter(logic, turn, player, square);
    io.print(`${refusal(square, check)}.`);
  }
}

/** One game, a line at a time: for a pipe, a plain terminal or a screen reader. */
export async function playText(table: Table, settings: Settings, io: TextIo): Promise<void> {
  const { logic } = table;
  let step: Step | undefined = firstStep(logic, settings);
  while (step !== undefined) {
    const turn: Turn = turnAt(logic, step);
    const { board, player, rules } = turn;
    io.print([picture(turn), news(turn), contradiction(turn)].filter(Boolean).join('\n'));
    if (player === null) return io.print(`${headline(turn)}.`);
    if (turn.options?.length === 0) return;
    if (settings.opponent !== 'friend' && isComputer(settings, player)) {
      const legal = logic.legalMoves(board, player, rules);
      const thought = think(table.quick, { board, player, rules }, legal, settings.opponent, table.random);
      step = stepAfter(
        logic,
        turn,
        player,
        table.searching(() => finish(thought)),
      );
    } else {
      step = await askMove(table, settings, io, turn, player);
    }
  }
}
