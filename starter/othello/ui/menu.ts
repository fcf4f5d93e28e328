import type { GameEvent } from '../../shared';
import { CHOICES } from './settings';
import type { Setting, Settings } from './settings';

export const ROWS: readonly Setting[] = ['opponent', 'side', 'rules'];

export interface Menu {
  readonly settings: Settings;
  readonly row: number;
}

function turned(menu: Menu, by: number): Menu {
  const name = ROWS[menu.row];
  const choices: readonly string[] = CHOICES[name];
  const choice = choices[(choices.indexOf(menu.settings[name]) + by + choices.length) % choices.length];
  return { ...menu, settings: { ...menu.settings, [name]: choice } };
}

/** The menu after an event, or `play` when the player is ready. A choice's hotspot is like `rules:house`. */
export function updateMenu(menu: Menu, event: GameEvent): Menu | 'play' {
  if (event.kind === 'mouse' && event.action === 'down') {
    if (event.target === 'play') return 'play';
    const [name, choice] = (event.target ?? '').split(':');
    const row = ROWS.indexOf(name as Setting);
    return row < 0 ? menu : { row, settings: { ...menu.settings, [name]: choice } };
  }
  if (event.kind !== 'key') return menu;
  switch (event.key) {
    case 'enter':
    case 'space':
      return 'play';
    case 'up':
    case 'shift-tab':
      return { ...menu, row: (menu.row + ROWS.length - 1) % ROWS.length };
    case 'down':
    case 'tab':
      return { ...menu, row: (menu.row + 1) % ROWS.length };
    case 'left':
      return turned(menu, -1);
    case 'right':
      return turned(menu, 1);
    default:
      return menu;
  }
}
