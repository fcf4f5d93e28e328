import { banner, bannerWidth, button, pixels, theme } from '../../../shared';
import type { Bests, Canvas } from '../../../shared';
import { ROWS } from '../menu';
import type { Menu } from '../menu';
import { bestName, CHOICES } from '../settings';
import type { Setting, Settings } from '../settings';
import { PALETTE } from './felt-board';

const WIDTH = 66;
const HEADINGS: Readonly<Record<Setting, string>> = {
  opponent: 'Opponent',
  side: 'You play',
  rules: 'Rules',
};

const WORDS: Readonly<Record<Settings[Setting], readonly [label: string, about: string]>> = {
  friend: ['A friend', 'Two players at one keyboard.'],
  easy: ['Easy', 'The computer looks one move ahead, and is careless.'],
  medium: ['Medium', 'The computer allows for your best reply.'],
  hard: ['Hard', 'The computer looks deep, and works out the ending.'],
  black: ['Black', 'You move first.'],
  white: ['White', 'You move second.'],
  standard: ['Standard', 'A move must flip a disc. If you cannot, you pass.'],
  house: ['House', 'Any square next to a disc, until the board is full.'],
  free: ['Free opening', 'House rules, and the first four discs go anywhere.'],
};

const DISC = ['.####.', '######', '######', '######', '######', '.####.'];

function drawTitle(page: Canvas): void {
  page.fill({ x: 0, y: 0, width: WIDTH, height: 5 }, { bg: PALETTE.felt });
  banner(page, (WIDTH - bannerWidth('Othello')) >> 1, 1, 'Othello', PALETTE.white);
  if (!page.colour || !page.unicode) return;
  [2, 9, WIDTH - 15, WIDTH - 8].forEach((x, index) => {
    pixels(page, x, 1, DISC, { '#': index % 2 === 0 ? PALETTE.black : PALETTE.white });
  });
}

export function drawMenu(canvas: Canvas, { settings, row }: Menu, bests: Bests, canResume: boolean): void {
  const page = canvas.middle(WIDTH, 20);
  drawTitle(page);
  ROWS.forEach((name, index) => {
    const y = 7 + 3 * index;
    const isHere = index === row;
    page.text(0, y, `${isHere ? '▸' : ' '} ${HEADINGS[name]}`, {
      fg: isHere ? theme.accent : theme.text,
      bold: isHere,
    });
    let x = 13;
    for (const choice of CHOICES[name]) {
      const isChosen = choice === settings[name];
      const tick = page.colour ? '' : isChosen ? '* ' : '  ';
      x = button(page, x, y, tick + WORDS[choice][0], `${name}:${choice}`, isChosen) + 1;
    }
    const isIdle = name === 'side' && settings.opponent === 'friend';
    page.text(13, y + 1, isIdle ? 'Between friends, black moves first.' : WORDS[settings[name]][1], {
      fg: theme.muted,
    });
  });
  const x = button(page, 13, 17, canResume ? 'New game' : 'Play', 'play', true) + 1;
  if (canResume) button(page, x, 17, 'Resume', 'switch');
  const best = bests.get(bestName(settings));
  if (best !== undefined)
    page.text(13, 19, `Your best win here: ${best}-${64 - best}`, { fg: theme.warning });
}
