import { banner, bannerWidth, blend, button, theme, wrap, type Canvas, type Style } from '../../shared';
import { celebrationMs, drawGallows, gallowsSize, type Pose } from './gallows';
import { partNames } from './contracts';
import { livesLeft, verdictOf, type Run } from './run';

export const flashMs = 400;

const keyboard = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const dark = '#121212';
const shownTopics = 7;

/** Draws the picture on the left, as large as will fit, and returns the area beside it. */
function besidePicture(canvas: Canvas, pose: Pose): Canvas {
  const scale = Math.min(canvas.width / 80, canvas.height / 22, 2.5);
  const picture = gallowsSize(scale);
  const width = scale >= 1.4 ? 64 : 44;
  const whole = canvas.middle(picture.width + 2 + width, picture.height);
  drawGallows(whole.region({ x: 0, y: 0, ...picture }), pose);
  return whole
    .region({ x: picture.width + 2, y: 0, width, height: picture.height })
    .middle(width, scale >= 1.4 ? 26 : 20);
}

/** A label on a block of colour, a cell and two halves high. */
function tile(canvas: Canvas, x: number, y: number, label: string, style: Style): void {
  if (canvas.colour && canvas.unicode) {
    canvas.text(x, y - 1, '▄'.repeat(label.length), { fg: style.bg });
    canvas.text(x, y + 1, '▀'.repeat(label.length), { fg: style.bg });
  } else canvas.text(x, y + 1, '─'.repeat(label.length));
  canvas.text(x, y, label, style);
}

function drawWord(canvas: Canvas, top: number, run: Run, ms: number): void {
  const { masked, entry, status, news } = run;
  const shown = status === 'lost' ? entry.word : masked;
  const fits = (pitch: number): boolean => {
    const room = Math.floor((canvas.width + 1) / pitch);
    return wrap(shown, room).length <= 2 && shown.split(' ').every((piece) => piece.length <= room);
  };
  const pitch = (canvas.width > 44 ? [6, 4, 2] : [4, 2]).find(fits) ?? 1;
  const lines = wrap(shown, Math.floor((canvas.width + 1) / pitch));
  const padding = ' '.repeat(Math.max(0, pitch / 2 - 1));
  let at = 0;
  lines.forEach((line, row) => {
    const left = (canvas.width - line.length * pitch + 1) >> 1;
    [...line].forEach((character, column) => {
      const isHidden = masked[at + column] === '*';
      const isNew = character.toLowerCase() === news.letter;
      const found = status === 'won' ? theme.good : blend(theme.good, theme.text, isNew ? ms / flashMs : 1);
      const hidden = status === 'lost' ? { fg: dark, bg: theme.bad } : { fg: theme.text, bg: theme.line };
      const style = { ...(isHidden ? hidden : ({ fg: dark, bg: found } as const)), bold: true } as Style;
      const y = top + (lines.length === 1 ? 2 : 1 + 3 * row);
      if (character !== ' ') tile(canvas, left + column * pitch, y, padding + character + padding, style);
    });
    at += line.length + 1;
  });
}

function drawKeyboard(canvas: Canvas, top: number, run: Run, hover: string | undefined): void {
  const isLarge = canvas.width > 44;
  const [pitch, rowHeight] = isLarge ? [6, 3] : [4, 2];
  keyboard.forEach((letters, row) => {
    [...letters].forEach((letter, column) => {
      const x = ((canvas.width - letters.length * pitch + 1) >> 1) + column * pitch;
      const y = top + row * rowHeight;
      const isWrong = run.wrong.includes(letter);
      const isRight = !isWrong && run.round.tried.includes(letter);
      const isHovered = hover === `key:${letter}`;
      let style: Style = { fg: theme.text, bg: '#444444', inverse: isHovered };
      let label = ` ${letter.toUpperCase()} `;
      if (isRight)
        [style, label] = [{ fg: dark, bg: theme.good }, canvas.colour ? label : `(${label.trim()})`];
      if (isWrong) [style, label] = [{ fg: theme.bad, bg: '#262626' }, ' × '];
      if (isLarge) tile(canvas, x, y, ` ${label} `, style);
      else canvas.text(x, y, label, style);
      canvas.hotspot(
        { x, y: isLarge ? y - 1 : y, width: pitch - 1, height: isLarge ? 3 : 1 },
        `key:${letter}`,
      );
    });
  });
}

export function drawRound(whole: Canvas, run: Run, ms: number, hover: string | undefined): void {
  const growth = run.news.kind === 'miss' ? Math.min(1, ms / flashMs) : 1;
  const canvas = besidePicture(whole, { parts: run.parts, status: run.status, growth, ms });
  const gap = canvas.height > 20 ? 1 : 0;
  const score = `Streak ${run.streak}   Best ${run.best}`;
  canvas.text(0, 0, run.entry.topic.slice(0, canvas.width - score.length - 2), {
    fg: theme.accent,
    bold: true,
  });
  canvas.text(canvas.width - score.length, 0, score, { fg: theme.warning });
  canvas.text(0, 1, '─'.repeat(canvas.width), { fg: theme.line });
  drawWord(canvas, 3 + gap, run, ms);

  if (run.status === 'playing') {
    const fg = { start: theme.muted, hit: theme.good, miss: theme.bad, refused: theme.warning }[
      run.news.kind
    ];
    canvas.centre(9 + 2 * gap, run.news.text, { fg });
    drawKeyboard(canvas, 11 + 4 * gap, run, hover);
  } else {
    const [title, fg] = run.status === 'won' ? ['Saved!', theme.good] : ['Hanged', theme.bad];
    banner(canvas, (canvas.width - bannerWidth(title)) >> 1, 9 + 2 * gap, title, fg);
    wrap(verdictOf(run), canvas.width).forEach((line, row) => canvas.centre(13 + 3 * gap + row, line));
    const left = (canvas.width - 25) >> 1;
    const end = button(canvas, left, 16 + 4 * gap, 'Next word', 'next', hover !== 'topics');
    button(canvas, end + 2, 16 + 4 * gap, 'Topics', 'topics', hover === 'topics');
  }

  const y = canvas.height - 1;
  const lives = livesLeft(run);
  canvas.text(0, y - 1, '─'.repeat(canvas.width), { fg: theme.line });
  const end = canvas.text(canvas.text(0, y, 'Lives ', { fg: theme.muted }), y, '● '.repeat(lives), {
    fg: theme.bad,
  });
  canvas.text(end, y, '· '.repeat(partNames.length - lives), { fg: theme.muted });
  const wrong = run.wrong.slice(-8).join(' ').toUpperCase();
  if (wrong !== '') {
    const x = canvas.text(canvas.width - wrong.length - 6, y, 'Wrong ', { fg: theme.muted });
    canvas.text(x, y, wrong, { fg: theme.bad, bold: true });
  }
}

export function drawTopics(
  whole: Canvas,
  topics: readonly (string | null)[],
  chosen: number,
  best: number,
): void {
  const canvas = besidePicture(whole, { parts: [], status: 'won', growth: 1, ms: celebrationMs }).middle(
    44,
    20,
  );
  banner(canvas, (canvas.width - bannerWidth('Hangman')) >> 1, 1, 'Hangman', theme.warning);
  canvas.centre(5, 'Finish the word before the figure.', { fg: theme.muted });
  const first = chosen - (chosen % shownTopics);
  const list = canvas.box(
    { x: 6, y: 7, width: 32, height: shownTopics + 4 },
    { fg: theme.line },
    'Choose a topic',
  );
  topics.slice(first, first + shownTopics).forEach((topic, row) => {
    const isChosen = first + row === chosen;
    const label = ` ${isChosen ? '▸' : ' '} ${topic ?? 'Any topic'}`.padEnd(28).slice(0, 28);
    list.text(1, row + 1, label, isChosen ? { fg: theme.accent, bold: true, inverse: true } : {});
    list.hotspot({ x: 1, y: row + 1, width: 28, height: 1 }, `topic:${first + row}`);
  });
  if (topics.length > shownTopics)
    list.centre(shownTopics + 1, `↑↓ ${chosen + 1} of ${topics.length}`, { fg: theme.muted });
  if (best > 0) canvas.centre(19, `Your best streak is ${best}.`, { fg: theme.warning });
}
