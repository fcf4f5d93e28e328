import blessed from 'blessed';
import { PassThrough } from 'node:stream';
import type { Canvas, Cell } from '../drawing/canvas';
import { paletteIndex, theme } from '../drawing/style';
import { asAscii } from '../drawing/text';
import type { Terminal } from '../terminal';

/** The parts of a blessed screen that its types leave out. Each cell is an attribute word and a character. */
interface ScreenBuffer {
  readonly lines: ([number, string][] & { dirty: boolean })[];
  readonly tput: { brokenACS: boolean };
}

// Buttons, drags and hovering, reported in SGR form. blessed's own request loses hovering under tmux.
const mouseModes = [1000, 1002, 1003, 1006];
const defaultColour = 0x1ff;

function attributeOf({ style, background }: Cell, colour: boolean): number {
  const flags = (style.bold ? 1 : 0) | (style.underline ? 2 : 0) | (style.inverse ? 8 : 0);
  const fg = colour ? paletteIndex(style.fg ?? theme.text) : defaultColour;
  const bg = colour ? paletteIndex(background ?? theme.background) : defaultColour;
  return (flags << 18) | (fg << 9) | bg;
}

/** The terminal's alternate screen, through blessed, which sends only the cells that have changed. */
export class Display {
  private readonly screen: blessed.Widgets.Screen;
  private readonly buffer: ScreenBuffer;

  constructor(private readonly terminal: Terminal) {
    const options = {
      // The keys are read by InputDecoder.
      input: new PassThrough(),
      output: terminal.output,
      // blessed misreads today's terminfo files, and falls back to eight colours. Its own file is sound.
      terminal: require.resolve('blessed/usr/xterm-256color'),
      forceUnicode: true,
    };
    this.screen = blessed.screen(options as unknown as blessed.Widgets.IScreenOptions);
    this.buffer = this.screen as unknown as ScreenBuffer;
    // Real box characters, rather than the alternate set that shows as "lqqk" in some terminals.
    this.buffer.tput.brokenACS = true;
    this.screen.program.flush();
    // Raw mode comes first: Windows' console is reported to drop a request for the mouse that precedes it.
    terminal.input.setRawMode?.(true);
    terminal.output.write(mouseModes.map((mode) => `\x1b[?${mode}h`).join(''));
  }

  paint(frame: Canvas): void {
    this.buffer.lines.forEach((line, y) => {
      line.forEach((target, x) => {
        const cell = frame.cell(x, y);
        if (cell === undefined) return;
        target[0] = attributeOf(cell, frame.colour);
        target[1] = frame.unicode ? cell.character : asAscii(cell.character);
      });
      line.dirty = true;
    });
    this.screen.render();
    this.screen.program.flush();
  }

  close(): void {
    this.terminal.output.write(mouseModes.map((mode) => `\x1b[?${mode}l`).join(''));
    this.screen.destroy();
    this.terminal.input.setRawMode?.(false);
  }
}
