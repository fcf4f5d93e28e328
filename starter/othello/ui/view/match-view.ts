import { button, theme } from '../../../shared';
import type { Canvas } from '../../../shared';
import { flipsLast } from '../flips';
import { BLACK, nameOf, WHITE } from '../logic';
import type { Player } from '../logic';
import { isComputersTurn } from '../match';
import type { Match } from '../match';
import { isComputer } from '../settings';
import { contradiction, headline } from '../wording';
import { drawTable } from './table-view';

const CAPTIONS = { standard: 'Standard rules', house: 'House rules', free: 'House rules, free opening' };
const STALLED = 'The computer could not move. Press Enter to let it try again, or U to undo.';

function playerName({ settings }: Match, player: Player): string {
  if (settings.opponent === 'friend') return `Player ${player}`;
  return isComputer(settings, player) ? 'Computer' : 'You';
}

function status(match: Match): string {
  if (!isComputersTurn(match) || match.stalled) return headline(match.turn);
  const dots = Number.isFinite(match.ms) ? 1 + (Math.floor(match.ms / 300) % 3) : 3;
  return `The computer is thinking${'.'.repeat(dots)}`;
}

export function drawMatch(canvas: Canvas, match: Match): void {
  const { turn, ms, settings, typed } = match;
  const isPersonsTurn = turn.player !== null && !isComputersTurn(match);
  const strength = settings.opponent === 'friend' ? '' : `, ${settings.opponent}`;
  const controls = drawTable(canvas, {
    turn,
    ms,
    cursor: isPersonsTurn ? match.cursor : undefined,
    showOptions: isPersonsTurn && (turn.last === undefined || ms >= flipsLast(turn)),
    names: [playerName(match, BLACK), playerName(match, WHITE)],
    caption: (settings.rules === 'free' && strength ? 'Free opening' : CAPTIONS[settings.rules]) + strength,
    status: status(match),
    warning: match.stalled ? STALLED : (match.notice ?? contradiction(turn)),
  });

  if (match.isBest) controls.text(0, 0, 'A new personal best!', { fg: theme.warning, bold: true });
  if (isPersonsTurn || typed !== '') {
    const x = controls.text(0, 0, 'Move: ', { fg: theme.muted });
    controls.text(x, 0, typed === '' ? nameOf(match.cursor) : `${typed}_`, { fg: theme.accent, bold: true });
  }
  let x = button(controls, 0, 2, 'Undo', 'undo') + 1;
  x = button(controls, x, 2, 'Menu', 'switch') + 1;
  if (turn.player === null) button(controls, x, 2, 'Rematch', 'again', true);
}
