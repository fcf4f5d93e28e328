import { banner, bannerWidth, theme, type Canvas } from '../../../shared';
import { levels, type Level } from '../engine/levels';
import type { Tile } from '../engine/tiles';
import type { Screen } from '../state';
import { drawTile, symbols } from './tile';
import { turnsText, withCommas } from './words';

const CARD = { width: 19, height: 9 };

export function drawMenu(
  screen: Canvas,
  { chosen, paused }: Screen<'menu'>,
  bestOf: (level: Level) => number | undefined,
  twists: readonly string[],
): void {
  const canvas = screen.middle(levels.length * CARD.width, 21);
  const left = (canvas.width - bannerWidth('CODE CRUSHER')) >> 1;
  banner(canvas, left, 1, 'CODE', theme.accent);
  banner(canvas, left + bannerWidth('CODE ') + 1, 1, 'CRUSHER', theme.warning);

  const parade = symbols.map((_, symbol): Tile => ({ kind: 'plain', symbol }));
  parade.splice(3, 0, { kind: 'burst' });
  const pitch = { width: 7, height: 3 };
  const start = (canvas.width - parade.length * pitch.width + 1) >> 1;
  parade.forEach((tile, index) => drawTile(canvas, start + index * pitch.width, 4, pitch, tile));
  canvas.centre(8, 'Line up three alike. Reach the target before your turns run out.', { fg: theme.muted });

  levels.forEach((level, index) => {
    const isChosen = index === chosen;
    const rect = { x: index * CARD.width, y: 10, ...CARD };
    const card = canvas.box(rect, isChosen ? { fg: theme.accent, bg: theme.panel } : { fg: theme.line });
    canvas.hotspot(rect, String(index + 1));
    const name = `${index + 1} ${level.name}`;
    card.centre(0, isChosen ? `► ${name} ◄` : name, { fg: symbols[[2, 1, 3, 0][index]].face, bold: true });
    card.centre(2, `${withCommas(level.target)} points`);
    card.centre(3, `in ${turnsText(level.turns)}`);
    card.centre(4, `${level.rows}×${level.cols}, ${level.symbols} symbols`, { fg: theme.muted });
    const best = bestOf(level);
    if (best === undefined) card.centre(6, 'not won yet', { fg: theme.muted });
    else card.centre(6, `best: ${turnsText(best)}`, { fg: theme.good });
  });

  if (twists.length > 0) canvas.centre(19, `With ${twists.join(', ')}`, { fg: theme.warning });
  if (paused !== undefined) {
    canvas.centre(20, `Your ${paused.round.level.name} game is paused. Esc goes back to it.`, {
      fg: theme.accent,
    });
    canvas.hotspot({ x: 0, y: 20, width: canvas.width, height: 1 }, 'escape');
  }
}
