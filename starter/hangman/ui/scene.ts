import { button, dialog, QUIT, type Canvas, type GameEvent, type KeyHint, type Scene } from '../../shared';
import { celebrationMs } from './gallows';
import { guess, startRound, type Run, type Table } from './run';
import { drawRound, drawTopics, flashMs } from './screens';

export interface State {
  /** The place of the highlighted topic. */
  readonly chosen: number;
  /** Absent while a topic is being chosen. */
  readonly run?: Run;
  /** The last run that was left after a finished round. Its streak carries on. */
  readonly earlier?: Run;
  /** The time since the last guess. */
  readonly ms: number;
  readonly hover?: string;
  /** `q` was pressed, and the player is being asked whether it was a guess or the way out. */
  readonly isAsking?: boolean;
}

/** A key's name, or the name of what was clicked. */
function commandOf(event: GameEvent): string | undefined {
  if (event.kind === 'key') return event.key;
  if (event.kind !== 'mouse') return undefined;
  if (event.action === 'down') return event.target;
  return event.action.startsWith('wheel-') ? event.action.slice('wheel-'.length) : undefined;
}

const isQ = (command: string): boolean => command === 'q' || command === 'Q';

function drawQuestion(canvas: Canvas, canGuess: boolean): void {
  const panel = dialog(canvas, 40, 5, 'Quit?');
  panel.centre(1, canGuess ? 'Q is a letter too. Which did you mean?' : 'Press q again to quit.');
  const next = button(panel, 3, 3, 'Quit (q)', 'quit');
  button(panel, next + 2, 3, canGuess ? 'Guess Q (Enter)' : 'Play on (Enter)', 'enter', true);
}

function keysFor({ run, isAsking }: State): KeyHint[] {
  if (isAsking) return [['q', 'quit']];
  if (run === undefined)
    return [
      ['↑↓', 'choose'],
      ['Enter', 'play'],
    ];
  return [run.status === 'playing' ? ['A-Z', 'guess a letter'] : ['Enter', 'next word']];
}

export function hangmanScene(table: Table): Scene<State> {
  const topics = [null, ...new Set(table.bank.map(({ topic }) => topic))];

  function choose(state: State, command: string): State | typeof QUIT {
    if (command === 'escape') return QUIT;
    if (command === 'up') return { ...state, chosen: (state.chosen + topics.length - 1) % topics.length };
    if (command === 'down') return { ...state, chosen: (state.chosen + 1) % topics.length };
    if (command !== 'enter' && command !== 'space' && !command.startsWith('topic:')) return state;
    return { ...state, run: startRound(table, topics[state.chosen], state.earlier), ms: 0 };
  }

  function answer(state: State, run: Run, command: string): State | typeof QUIT {
    if (isQ(command) || command === 'quit') return QUIT;
    const answered = { ...state, isAsking: false };
    if (command === 'escape') return answered;
    return play(answered, run, command === 'enter' && run.status === 'playing' ? 'key:q' : command);
  }

  function play(state: State, run: Run, command: string): State {
    if (isQ(command)) return { ...state, isAsking: true };
    if (command === 'escape' || command === 'topics') {
      // Walking out of a word that is going badly must not save the streak.
      const gaveUp = run.status === 'playing' && run.round.tried.length > 0;
      return { ...state, run: undefined, earlier: gaveUp ? { ...run, streak: 0 } : run };
    }
    if (run.status !== 'playing') {
      const goesOn = ['enter', 'space', 'next'].includes(command);
      return goesOn ? { ...state, run: startRound(table, run.topic, run), ms: 0 } : state;
    }
    const typed = command.replace(/^key:/, '');
    return [...typed].length === 1 ? { ...state, run: guess(table, run, typed), ms: 0 } : state;
  }

  return {
    help: [
      'Guess the word a letter at a time: type the letter, or click it. A right letter replaces its stars. ' +
        'A wrong one adds to the figure, and six finish it. Repeats cost nothing.',
      'Q is a letter too, so that key asks first: q again quits, and Enter guesses it.',
      'Your streak counts the words that you win in a row. Losing a word ends it, and so does leaving one half guessed.',
    ],
    keys: keysFor,
    // Also once the round is over, when a quick player may still be typing letters.
    typing: ({ run }) => run !== undefined,
    animating: ({ run, ms }) =>
      run !== undefined && ms < (run.status === 'playing' ? flashMs : celebrationMs),
    init: () => ({ chosen: 0, ms: 0 }),
    update(state, event) {
      if (event.kind === 'tick') return { ...state, ms: state.ms + event.ms };
      let next = state;
      if (event.kind === 'mouse' && !event.action.startsWith('wheel-')) {
        const topic = /^topic:(\d+)$/.exec(event.target ?? '');
        next = { ...state, hover: event.target, chosen: topic ? Number(topic[1]) : state.chosen };
      }
      const command = commandOf(event);
      if (command === undefined) return next;
      if (next.run === undefined) return choose(next, command);
      return next.isAsking ? answer(next, next.run, command) : play(next, next.run, command);
    },
    draw({ run, chosen, ms, hover, isAsking }, canvas) {
      if (run === undefined) drawTopics(canvas, topics, chosen, table.host.bests.get('streak') ?? 0);
      else drawRound(canvas, run, ms, hover);
      if (isAsking) drawQuestion(canvas, run?.status === 'playing');
    },
  };
}
