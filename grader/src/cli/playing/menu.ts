import { banner, bannerWidth, QUIT, theme, type Canvas, type Scene } from '../../../../starter/shared';
import { ConsoleLog } from '../../../../starter/shared/screen/console-log';
import { show } from '../../../../starter/shared/screen/show';
import { lookOf, type Terminal } from '../../../../starter/shared/terminal';

export interface MenuItem {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
}

const colours = [
  '#ff5f5f',
  '#ffaf5f',
  '#ffd75f',
  '#87d75f',
  '#5fd7ff',
  '#87afff',
  '#af87ff',
  '#ff87d7',
] as const;

function drawMenu(whole: Canvas, items: readonly MenuItem[], chosen: number): void {
  const perPage = Math.min(items.length, (whole.height - 8) >> 1);
  const canvas = whole.middle(76, 8 + 2 * perPage);
  let x = (canvas.width - bannerWidth('Playmark')) >> 1;
  [...'Playmark'].forEach((letter, index) => {
    banner(canvas, x, 0, letter, colours[index]);
    x += bannerWidth(letter) + 1;
  });
  canvas.centre(4, 'Choose a game. Then write it yourself.', { fg: theme.muted });
  const title = items.length > perPage ? `${chosen + 1} of ${items.length}` : undefined;
  const list = canvas.box({ x: 0, y: 5, width: 76, height: 3 + 2 * perPage }, { fg: theme.line }, title);
  const first = chosen - (chosen % perPage);
  items.slice(first, first + perPage).forEach((item, row) => {
    const index = first + row;
    const line = list.region({ x: 1, y: 1 + 2 * row, width: list.width - 2, height: 1 });
    const isChosen = index === chosen;
    if (isChosen) line.fill(line.bounds, { bg: '#444444' });
    const label = `${isChosen ? '▸' : ' '} ${index < 9 ? index + 1 : ' '} ${item.title.slice(0, 16)}`;
    line.text(0, 0, label, { fg: colours[index % colours.length], bold: true });
    line.text(22, 0, item.blurb, { fg: isChosen ? theme.text : theme.muted });
    line.hotspot(line.bounds, String(index));
  });
}

/** Asks which game to play. Gives nothing if the player leaves. */
export async function chooseGame(
  items: readonly MenuItem[],
  terminal: Terminal,
): Promise<string | undefined> {
  let id: string | undefined;
  const pick = (index: number): typeof QUIT => {
    id = items[index].id;
    return QUIT;
  };
  const scene: Scene<number> = {
    help: ['Each game runs on its reference solution. To run your own code, use: play ID --from FOLDER'],
    keys: () => [
      ['↑↓', 'choose'],
      ['Enter', 'play'],
    ],
    init: () => 0,
    draw: (chosen, canvas) => drawMenu(canvas, items, chosen),
    update(chosen, event) {
      if (event.kind === 'tick' || event.kind === 'resize') return chosen;
      const name = event.kind === 'key' ? event.key : event.action.replace('wheel-', '');
      if (event.kind === 'mouse' && !event.action.startsWith('wheel-')) {
        if (event.target === undefined) return chosen;
        return name === 'down' ? pick(Number(event.target)) : Number(event.target);
      }
      if (name === 'up') return (chosen + items.length - 1) % items.length;
      if (name === 'down') return (chosen + 1) % items.length;
      if (name === 'enter' || name === 'space') return pick(chosen);
      if (/^[1-9]$/.test(name) && Number(name) <= items.length) return pick(Number(name) - 1);
      return name === 'escape' ? QUIT : chosen;
    },
  };
  const heading = { title: 'Playmark', owner: 'The reference solutions' };
  await show(
    scene,
    { heading, look: lookOf(terminal), log: new ConsoleLog(), protect: (task) => task() },
    terminal,
  );
  return id;
}
