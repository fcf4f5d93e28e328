import type { Canvas } from '../drawing/canvas';
import { theme, type Colour, type Style } from '../drawing/style';
import { shorten, wrap } from '../drawing/text';
import { dialog } from '../drawing/widgets';
import type { Fault } from '../guard/fault';
import type { KeyHint } from '../scene';
import type { ConsoleLog } from './console-log';

export const smallest = { width: 80, height: 24 };

export interface Heading {
  readonly title: string;
  /** Whose code is running. */
  readonly owner: string;
  readonly seed?: number;
}

/** Something to read, over the game. Each row has a label, which may be empty, and text. */
export interface Panel {
  readonly title: string;
  readonly colour: Colour;
  readonly rows: readonly (readonly [label: string, text: string])[];
}

const panelWidth = 72;

export function faultPanel(fault: Fault): Panel {
  return { title: shorten(fault.message, panelWidth - 2), colour: theme.bad, rows: fault.parts };
}

export function helpPanel(help: readonly string[], keys: readonly KeyHint[]): Panel {
  const paragraphs = help.map((paragraph) => ['', `${paragraph}\n`] as const);
  return { title: 'How to play', colour: theme.accent, rows: [...paragraphs, ...keys] };
}

/** Draws a panel, scrolled down by some lines. Returns how far it can be scrolled. */
export function drawPanel(canvas: Canvas, panel: Panel, scroll: number): number {
  const indent = Math.max(...panel.rows.map(([label]) => label.length)) + 2;
  const lines = panel.rows.flatMap(([label, text]) => {
    const x = label === '' ? 0 : indent;
    return wrap(text, panelWidth - x).map((line, index) => ({ label: index === 0 ? label : '', x, line }));
  });
  const height = Math.min(lines.length, canvas.height - 4);
  const inside = dialog(canvas, panelWidth, height + 2, panel.title, panel.colour);
  lines.slice(scroll, scroll + height).forEach(({ label, x, line }, index) => {
    inside.text(0, index + 1, label, { fg: panel.colour, bold: true });
    inside.text(x, index + 1, line);
  });
  if (scroll > 0) inside.centre(0, '↑ more', { fg: theme.muted });
  if (scroll + height < lines.length) inside.centre(height + 1, '↓ more', { fg: theme.muted });
  return lines.length - height;
}

export function drawHeading(canvas: Canvas, { title, owner, seed }: Heading): void {
  const style: Style = { bg: theme.panel, inverse: !canvas.colour };
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, style);
  const end = canvas.text(1, 0, shorten(title, 30), { ...style, fg: theme.accent, bold: true });
  const after = seed === undefined ? '' : ` · seed ${seed}`;
  const note = shorten(owner, canvas.width - end - after.length - 3) + after;
  canvas.text(canvas.width - note.length - 1, 0, note, { ...style, fg: theme.muted });
}

/** The bottom line. The shell's keys are on the right, and the game's get what room is left. */
export function drawKeys(canvas: Canvas, game: readonly KeyHint[], shell: readonly KeyHint[]): void {
  const y = canvas.height - 1;
  const widthOf = ([key, action]: KeyHint): number => key.length + action.length + 3;
  const write = (hints: readonly KeyHint[], from: number, limit: number): void => {
    let x = from;
    for (const hint of hints) {
      if (x + widthOf(hint) > limit) return;
      canvas.text(canvas.text(x, y, hint[0], { bold: true }) + 1, y, hint[1], { fg: theme.muted });
      x += widthOf(hint);
    }
  };
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { bg: theme.panel });
  const start = shell.reduce((x, hint) => x - widthOf(hint), canvas.width + 1);
  write(game, 1, start);
  write(shell, start, Infinity);
}

export function drawConsole(area: Canvas, log: ConsoleLog): void {
  area.hotspot(area.bounds, undefined);
  const inside = area.box(area.bounds, { fg: theme.warning, bg: theme.background }, 'console (` hides it)');
  log.last(inside.height).forEach((line, y) => inside.text(1, y, line));
}

export function drawTooSmall(canvas: Canvas): void {
  const size = `It is ${canvas.width} by ${canvas.height}, and needs ${smallest.width} by ${smallest.height}.`;
  const lines = wrap(`This window is too small.\n${size}\nEnlarge it, or press q to quit.`, canvas.width);
  lines.forEach((line, index) => canvas.centre(((canvas.height - lines.length) >> 1) + index, line));
}
