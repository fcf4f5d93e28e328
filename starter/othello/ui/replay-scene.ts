import { button, theme } from '../../shared';
import type { Canvas, GameEvent, Scene } from '../../shared';
import { flipsLast } from './flips';
import type { Logic } from './logic';
import type { Settings } from './settings';
import { replay } from './transcripts';
import type { Replayed, Transcript } from './transcripts';
import { turnAt } from './turn';
import type { Turn } from './turn';
import { drawTable } from './view/table-view';
import { contradiction } from './wording';

const AUTOPLAY_MS = 800;

export interface ReplayState {
  readonly game: number;
  readonly move: number;
  readonly ms: number;
  readonly playing: boolean;
  /** Absent until the student's code has got through the game. */
  readonly loaded?: Replayed & { readonly turn: Turn };
}

function draw(canvas: Canvas, state: ReplayState, transcripts: readonly Transcript[]): void {
  const title = `Game ${state.game + 1} of ${transcripts.length}`;
  if (state.loaded === undefined) {
    return canvas.centre(canvas.height >> 1, `${title} could not be played through.`, { fg: theme.warning });
  }
  const { turn, steps, problem } = state.loaded;
  const isStuck = problem !== undefined && state.move === steps.length - 1;
  const controls = drawTable(canvas, {
    turn,
    ms: state.ms,
    names: ['', ''],
    caption: `${title}, move ${state.move} of ${steps.length - 1}`,
    showOptions: true,
    warning: isStuck ? `Line ${transcripts[state.game].line}: ${problem}` : contradiction(turn),
  });
  let x = button(controls, 0, 0, 'Back', 'left') + 1;
  x = button(controls, x, 0, state.playing ? 'Stop' : 'Play', 'space') + 1;
  button(controls, x, 0, 'Step', 'right');
  x = button(controls, 0, 2, 'Prior game', 'up') + 1;
  button(controls, x, 2, 'Next game', 'down');
}

/** A button's hotspot is named after the key that does the same. */
function commandOf(event: GameEvent): string | undefined {
  if (event.kind === 'key') return event.key;
  if (event.kind !== 'mouse') return undefined;
  if (event.action === 'down') return event.target;
  return event.action === 'wheel-up' ? 'left' : event.action === 'wheel-down' ? 'right' : undefined;
}

export function replayScene(
  logic: Logic,
  settings: Settings,
  transcripts: readonly Transcript[],
): Scene<ReplayState> {
  function open(wanted: number): ReplayState {
    const game = (wanted + transcripts.length) % transcripts.length;
    const replayed = replay(logic, settings, transcripts[game]);
    return {
      game,
      move: 0,
      ms: 0,
      playing: false,
      loaded: { ...replayed, turn: turnAt(logic, replayed.steps[0]) },
    };
  }

  function seek(state: ReplayState, loaded: Replayed, wanted: number): ReplayState {
    const lastMove = loaded.steps.length - 1;
    const move = Math.min(lastMove, Math.max(0, wanted));
    return {
      ...state,
      move,
      ms: move === state.move + 1 ? 0 : Infinity,
      playing: state.playing && move > state.move && move < lastMove,
      loaded: { ...loaded, turn: turnAt(logic, loaded.steps[move]) },
    };
  }

  function update(state: ReplayState, event: GameEvent): ReplayState {
    const command = commandOf(event);
    const { loaded, game, move, playing } = state;
    if (command === 'up' || command === 'pageup') return open(game - 1);
    if (command === 'down' || command === 'pagedown') return open(game + 1);
    if (loaded === undefined) return command !== undefined || event.kind === 'resize' ? open(game) : state;
    if (event.kind === 'tick') {
      const ms = state.ms + event.ms;
      return playing && ms >= AUTOPLAY_MS ? seek(state, loaded, move + 1) : { ...state, ms };
    }
    if (command === 'space') return { ...state, playing: !playing };
    if (command === 'left') return seek(state, loaded, move - 1);
    if (command === 'right' || command === 'enter') return seek(state, loaded, move + 1);
    if (command === 'home') return seek(state, loaded, 0);
    return command === 'end' ? seek(state, loaded, Infinity) : state;
  }

  return {
    help: [
      'Right and Left step through the moves, as does the mouse wheel. Space plays them. Home and End go to the start and the end of the game.',
      'Down and Up go to the next game in the file, and to the one before.',
    ],
    init: () => ({ game: 0, move: 0, ms: 0, playing: false }),
    update,
    draw: (state, canvas) => draw(canvas, state, transcripts),
    keys: ({ playing }) => [
      ['left/right', 'step'],
      ['space', playing ? 'stop' : 'play'],
      ['up/down', 'game'],
    ],
    animating: ({ loaded, playing, ms, move }) =>
      loaded !== undefined && (playing || (move > 0 && ms < flipsLast(loaded.turn))),
    recover: (state) => ({ ...state, playing: false }),
  };
}
