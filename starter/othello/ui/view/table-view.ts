import { banner, bannerWidth, theme } from '../../../shared';
import type { Canvas } from '../../../shared';
import { BLACK, nameOf, WHITE } from '../logic';
import type { Player } from '../logic';
import { stepsTo } from '../turn';
import type { Turn } from '../turn';
import { colourName, headline, news } from '../wording';
import { feltBoard, PALETTE } from './felt-board';
import { letterBoard } from './letter-board';
import { squareViews } from './squares';
import type { BoardView } from './squares';

const PANEL_WIDTH = 31;
const CARD_WIDTH = 15;
const GAP = 3;
const LEAST_HEIGHT = 22;
const CONTROLS_HEIGHT = 3;
const MOVES_A_ROW = 8;

export interface TableView extends BoardView {
  /** Who is playing black, and who white. */
  readonly names: readonly [string, string];
  readonly caption: string;
  /** In place of whose turn it is. */
  readonly status?: string;
  /** In place of what has just happened. */
  readonly warning?: string;
}

function drawCard(panel: Canvas, x: number, player: Player, name: string, turn: Turn): void {
  const isActive = turn.player === player;
  const title = `${isActive ? '▸ ' : ''}${colourName(player)}`;
  const frame = { x, y: 1, width: CARD_WIDTH, height: 7 };
  const card = panel.box(frame, { fg: isActive ? PALETTE.cursor : theme.line }, title);
  const digits = card.region({ x: 0, y: 1, width: card.width, height: 3 });
  const count = String(turn.counts?.[player === BLACK ? 'black' : 'white'] ?? '-');
  const ink = player === BLACK ? PALETTE.black : PALETTE.white;
  card.fill(card.bounds, { bg: PALETTE.felt });
  if (card.colour) banner(digits, (card.width - bannerWidth(count)) >> 1, 0, count, ink);
  else digits.centre(1, count, { bold: true });
  card.centre(4, name, { fg: ink, bold: true });
}

/** The latest moves that fit, in whole rows. */
function drawMoves(area: Canvas, turn: Turn): void {
  const moves = stepsTo(turn).flatMap(({ last }) => last ?? []);
  const hiddenRows = Math.max(0, Math.ceil(moves.length / MOVES_A_ROW) - area.height);
  moves.forEach(({ square, player }, index) => {
    const y = Math.floor(index / MOVES_A_ROW) - hiddenRows;
    if (index % MOVES_A_ROW === 0) area.text(0, y, `${index + 1}.`.padStart(3), { fg: theme.muted });
    const style = { fg: player === BLACK ? theme.muted : theme.text, underline: index === moves.length - 1 };
    area.text(4 + 3 * (index % MOVES_A_ROW), y, nameOf(square), style);
  });
}

/** Draws the board with the scores and the news beside it. Returns three free rows, for the controls. */
export function drawTable(canvas: Canvas, view: TableView): Canvas {
  const { turn } = view;
  const board = canvas.colour && canvas.unicode ? feltBoard : letterBoard;
  const pitch = board.pitch(canvas.width - PANEL_WIDTH - GAP, canvas.height);
  const { width, height } = board.size(pitch);
  const table = canvas.middle(width + GAP + PANEL_WIDTH, Math.max(height, LEAST_HEIGHT));
  board.draw(
    table.region({ x: 0, y: (table.height - height) >> 1, width, height }),
    squareViews(view),
    pitch,
  );

  const panel = table.region({ x: width + GAP, y: 0, width: PANEL_WIDTH, height: table.height });
  const rows = (y: number, count: number): Canvas =>
    panel.region({ x: 0, y, width: PANEL_WIDTH, height: count });
  panel.centre(0, view.caption, { fg: theme.muted });
  drawCard(panel, 0, BLACK, view.names[0], turn);
  drawCard(panel, PANEL_WIDTH - CARD_WIDTH, WHITE, view.names[1], turn);
  panel.text(0, 8, view.status ?? headline(turn), {
    fg: turn.player === null ? theme.good : theme.text,
    bold: true,
  });
  const fg = view.warning === undefined ? theme.muted : theme.warning;
  rows(9, 3).paragraph(0, 0, PANEL_WIDTH, view.warning ?? news(turn), { fg });
  const controlsAt = panel.height - CONTROLS_HEIGHT - 1;
  drawMoves(rows(13, controlsAt - 14), turn);
  return rows(controlsAt, CONTROLS_HEIGHT);
}
