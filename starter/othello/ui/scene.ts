import type { GameEvent, KeyHint, MouseEvent, Scene } from '../../shared';
import { SIZE, squareNamed } from './logic';
import { isBusy, isComputersTurn, startMatch, tick, tryMove, tryTyped, undo } from './match';
import type { Match, Table } from './match';
import { updateMenu } from './menu';
import type { Menu } from './menu';
import type { Settings } from './settings';
import { drawMatch } from './view/match-view';
import { drawMenu } from './view/menu-view';

export interface State {
  readonly menu: Menu;
  /** It is kept while the menu shows, so that a stray key loses no game. */
  readonly match?: Match;
  readonly inMenu: boolean;
}

const ARROWS = new Map([
  ['left', [-1, 0]],
  ['right', [1, 0]],
  ['up', [0, -1]],
  ['down', [0, 1]],
]);
const LONGEST_TYPING = 8;

function onKey(table: Table, match: Match, key: string): Match {
  const { cursor, typed, turn } = match;
  const arrow = ARROWS.get(key);
  if (arrow !== undefined) {
    const within = (value: number): number => Math.min(SIZE, Math.max(1, value));
    const moved = { x: within(cursor.x + arrow[0]), y: within(cursor.y + arrow[1]) };
    return { ...match, cursor: moved, typed: '', notice: undefined };
  }
  if (key === 'u' || key === 'U') return undo(table, match);
  if (turn.player === null) return key === 'enter' ? startMatch(table, match.settings) : match;
  if (key === 'tab' || key === 'shift-tab')
    return { ...match, cursor: nextOption(match, key === 'tab' ? 1 : -1) };
  if (key === 'backspace') return { ...match, typed: typed.slice(0, -1) };
  if (key === 'enter' && match.stalled) return { ...match, stalled: false };
  if (key === 'enter' && typed !== '') return isComputersTurn(match) ? match : tryTyped(table, match);
  if (key === 'enter' || (key === 'space' && typed === '')) return tryMove(table, match, cursor);
  const character = key === 'space' ? ' ' : key;
  if (!/^[\w ,]$/.test(character)) return match;
  return { ...match, typed: (typed + character).slice(0, LONGEST_TYPING), notice: undefined };
}

/** The legal move after the cursor in reading order, or the one before it. */
function nextOption({ turn, cursor }: Match, direction: number): Match['cursor'] {
  const all = SIZE * SIZE;
  const distance = ({ x, y }: Match['cursor']): number =>
    (direction * ((y - cursor.y) * SIZE + x - cursor.x) + all - 1) % all;
  return turn.options?.map(({ square }) => square).sort((a, b) => distance(a) - distance(b))[0] ?? cursor;
}

function onMouse(table: Table, match: Match, { action, target }: MouseEvent): Match {
  const square = squareNamed(target ?? '');
  if (square !== undefined && action === 'move') return { ...match, cursor: square };
  if (action !== 'down') return match;
  if (square !== undefined) return tryMove(table, match, square);
  if (target === 'undo') return undo(table, match);
  return target === 'again' ? startMatch(table, match.settings) : match;
}

function update(table: Table, state: State, event: GameEvent): State {
  const { match, inMenu } = state;
  const isEscape = event.kind === 'key' && event.key === 'escape';
  if (isEscape && match !== undefined && match.typed !== '')
    return { ...state, match: { ...match, typed: '' } };
  const isSwitch =
    isEscape || (event.kind === 'mouse' && event.action === 'down' && event.target === 'switch');
  if (isSwitch && match !== undefined) return { ...state, inMenu: !inMenu };
  if (inMenu || match === undefined) {
    const menu = updateMenu(state.menu, event);
    if (menu !== 'play') return { ...state, menu };
    return { ...state, inMenu: false, match: startMatch(table, state.menu.settings) };
  }
  if (event.kind === 'key') return { ...state, match: onKey(table, match, event.key) };
  if (event.kind === 'mouse') return { ...state, match: onMouse(table, match, event) };
  return event.kind === 'tick' ? { ...state, match: tick(table, match, event.ms) } : state;
}

function keys({ match, inMenu }: State): KeyHint[] {
  if (inMenu || match === undefined) {
    const back: KeyHint[] = match === undefined ? [] : [['esc', 'resume']];
    return [['arrows', 'choose'], ['enter', 'play'], ...back];
  }
  const always: KeyHint[] = [
    ['u', 'undo'],
    ['esc', 'menu'],
  ];
  if (match.turn.player === null) return [['enter', 'play again'], ...always];
  return [['arrows/tab', 'aim'], ['enter', 'place'], ...always];
}

export function playScene(table: Table, settings: Settings): Scene<State> {
  return {
    help: [
      'Place a disc so that it traps a straight line of the other colour against one of yours. The line turns over. Whoever has more discs at the end wins.',
      'Click a square, or aim with the arrows and press Enter, or type a location (d3, or 4 3) and press Enter. Dots mark the legal moves, and Tab steps through them. U takes back your last move.',
      'Standard rules: a move must flip a disc, and a player who cannot move passes. House rules: any empty square next to a disc will do, until the board is full. Free opening: house rules, and the first four discs go anywhere.',
    ],
    init: () => ({ menu: { settings, row: 0 }, inMenu: true }),
    update: (state, event) => update(table, state, event),
    draw({ menu, match, inMenu }, canvas) {
      if (inMenu || match === undefined) drawMenu(canvas, menu, table.bests, match !== undefined);
      else drawMatch(canvas, match);
    },
    keys,
    animating: ({ match, inMenu }) => !inMenu && match !== undefined && isBusy(match),
    recover(state) {
      const { match } = state;
      if (match === undefined) return state;
      return {
        ...state,
        match: { ...match, typed: '', thought: undefined, stalled: isComputersTurn(match) },
      };
    },
  };
}
