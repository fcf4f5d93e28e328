import { theme, type Canvas, type GameEvent, type KeyHint, type Scene } from '../../../shared';
import { USUAL, type Choice } from '../choice';
import { COMMANDS } from '../contracts';
import type { Command, Report, Session } from '../session';
import type { PageServer } from '../web/page-server';
import { drawMenu, QUESTIONS } from './draw-menu';
import { drawTrial } from './draw-trial';

export interface State {
  readonly choice: Choice;
  /** The menu's row that the keys change. */
  readonly question: number;
  /** Without one, the menu is showing. */
  readonly report?: Report;
  /** The flags have answered the menu, so the first event starts the game. */
  readonly isAnswered?: boolean;
}

const HELP = [
  'Herd every sheep into the pen. They hop its fence from any side, and the dog cannot. Use the arrows or w, a, s and d, or click the way that you want to go.',
  'Par is the moves that a computer dog took on the same field. There may be a shorter way, and undo is free.',
  'A sheep runs when the dog is within two steps, straight away if it can. To fetch one from the edge, come at it along the edge. Advanced sheep flock when the dog is five steps away, and enter the pen only with the dog right next to them.',
  'Without colour: [D] dog, (S) sheep, (X) penned sheep, (B) bush, ::: pen.',
];

const MENU_KEYS: readonly KeyHint[] = [
  ['arrows', 'choose'],
  ['enter', 'start'],
];
const TRIAL_KEYS: readonly KeyHint[] = [
  ['arrows', 'move'],
  ['u', 'undo'],
  ['r', 'restart'],
  ['n', 'new field'],
  ['m', 'menu'],
];
const MENU_LETTERS = new Map(Object.entries({ w: 'up', a: 'left', s: 'down', d: 'right' }));

export function scene(session: Session, given: Partial<Choice>, page?: PageServer): Scene<State> {
  const begin = ({ choice, question }: State): State => ({ choice, question, report: session.begin(choice) });

  const obey = (state: State, command: Command | undefined): State => {
    const report = command && session.obey(command);
    return report === undefined ? state : { ...state, choice: report.choice, report };
  };

  function update(state: State, event: GameEvent): State {
    if (state.isAnswered) return begin(state);
    const isClick = event.kind === 'mouse' && event.action === 'down';
    const input = event.kind === 'key' ? event.key : isClick ? event.target : undefined;
    if (input === undefined) return state;
    if (state.report === undefined) {
      return ['enter', 'space', 'start'].includes(input) ? begin(state) : choose(state, input);
    }
    if (['m', 'M', 'escape'].includes(input)) return { ...state, report: undefined };
    if (input === 'enter' && state.report.sight.won) return obey(state, 'restart');
    const named = COMMANDS.find((command) => command === input);
    return obey(state, named ?? (input.length === 1 ? session.read(input) : undefined));
  }

  function draw(state: State, canvas: Canvas): void {
    if (state.report === undefined) drawMenu(canvas, state.choice, state.question);
    else drawTrial(canvas, state.report);
    // The tallest field needs every row, so the address may lie over its fence.
    if (page !== undefined)
      canvas.centre(canvas.height - 1, ` Graphical view: ${page.address} `, { fg: theme.accent });
  }

  return {
    init: () => ({
      choice: { field: given.field ?? USUAL.field, level: given.level ?? USUAL.level },
      question: 0,
      isAnswered: given.field !== undefined && given.level !== undefined,
    }),
    update,
    draw,
    keys: (state) => (state.report === undefined ? MENU_KEYS : TRIAL_KEYS),
    help: HELP,
    recover: (state) => ({ ...state, isAnswered: false }),
    connect(apply) {
      page?.listen((command) => apply((state) => obey(state, command)));
      return () => page?.listen(undefined);
    },
  };
}

/** A key or a click in the menu. */
function choose(state: State, input: string): State {
  const way = MENU_LETTERS.get(input.toLowerCase()) ?? input;
  if (['up', 'down', 'tab', 'shift-tab'].includes(way)) return { ...state, question: 1 - state.question };

  const clicked = QUESTIONS.findIndex(({ names }) => names.some((name) => name === input));
  const question = clicked < 0 ? state.question : clicked;
  const { key, names } = QUESTIONS[question];
  const step = way === 'right' ? 1 : way === 'left' ? names.length - 1 : 0;
  const current = names.findIndex((name) => name === (clicked < 0 ? state.choice[key] : input));
  return { ...state, question, choice: { ...state.choice, [key]: names[(current + step) % names.length] } };
}
