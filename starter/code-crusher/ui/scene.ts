import type { GameEvent, Host, KeyHint, Scene } from '../../shared';
import { isMoving, still } from './animation';
import { commandOf, control, directionOf, isBusy, isOver } from './controls';
import { levels, type Level } from './engine/levels';
import { resultOf } from './engine/round';
import { helpFor, twistsOf } from './help';
import { openRules } from './open-rules';
import { startPlay, type Play } from './play';
import { CONFETTI_MS, type EndChoice, type Screen, type State } from './state';
import { drawEnding } from './view/ending';
import { drawMenu } from './view/menu';
import { drawTable } from './view/table';

export function crusherScene(host: Host): Scene<State> {
  const tools = { rules: openRules(host), random: host.random };
  const twists = twistsOf(host.variants);
  // A best is the fewest turns to win. Twists make a different game, so each mix has bests of its own.
  const bestName = (level: Level): string => [level.name, ...twists].join(' + ');
  const bestOf = (level: Level): number | undefined => host.bests.get(bestName(level));
  const start = (level: Level): State => ({ screen: 'play', play: startPlay(tools, level) });

  function inMenu(state: Screen<'menu'>, event: GameEvent): State {
    const command = commandOf(event);
    if (command === 'escape' && state.paused !== undefined) return { screen: 'play', play: state.paused };
    const names = levels.map((_, index) => String(index + 1));
    const { chosen, isTaken } = pickFrom(names, state.chosen, event);
    return isTaken ? start(levels[chosen]) : { ...state, chosen };
  }

  function inPlay({ play }: Screen<'play'>, event: GameEvent): State {
    if (commandOf(event) === 'escape' && resultOf(play.round) === undefined) {
      const resting = { ...play, picked: undefined, animation: still(play.round.score) };
      if (play.picked !== undefined && event.kind === 'key') return { screen: 'play', play: resting };
      return { screen: 'menu', chosen: levels.indexOf(play.round.level), paused: resting };
    }
    const next = control(tools, play, event);
    return isOver(next) ? ending(next) : { screen: 'play', play: next };
  }

  function ending(play: Play): State {
    const { level, turn } = play.round;
    const won = resultOf(play.round) === 'won';
    const choices: EndChoice[] =
      won && level !== levels.at(-1) ? ['next', 'again', 'levels'] : ['again', 'levels'];
    // A lucky deal can win before the first turn, and nobody could ever beat that.
    const isBest = won && turn > 0 && host.bests.record(bestName(level), turn, 'lower');
    return { screen: 'end', play, choices, chosen: 0, isBest, age: won ? 0 : CONFETTI_MS };
  }

  function atEnd(state: Screen<'end'>, event: GameEvent): State {
    if (event.kind === 'tick') return { ...state, age: state.age + event.ms };
    const index = levels.indexOf(state.play.round.level);
    const { chosen, isTaken } = pickFrom(state.choices, state.chosen, event);
    const choice = commandOf(event) === 'escape' ? 'levels' : isTaken ? state.choices[chosen] : undefined;
    if (choice === undefined) return { ...state, chosen };
    return choice === 'levels'
      ? { screen: 'menu', chosen: index }
      : start(levels[choice === 'next' ? index + 1 : index]);
  }

  return {
    help: helpFor(host.variants),
    init: () => ({ screen: 'menu', chosen: 0 }),
    update(state, event) {
      if (state.screen === 'menu') return inMenu(state, event);
      return state.screen === 'play' ? inPlay(state, event) : atEnd(state, event);
    },
    draw(state, canvas) {
      if (state.screen === 'menu') return drawMenu(canvas, state, bestOf, twists);
      drawTable(canvas, state.play, bestOf(state.play.round.level));
      if (state.screen === 'end') drawEnding(canvas, state);
    },
    animating(state) {
      if (state.screen === 'play') return isMoving(state.play.animation, state.play.round.score);
      return state.screen === 'end' && state.age < CONFETTI_MS;
    },
    keys: keysFor,
  };
}

/** One event in a row of choices, each of which is named after its hotspot. */
function pickFrom(
  names: readonly string[],
  chosen: number,
  event: GameEvent,
): { chosen: number; isTaken: boolean } {
  const command = commandOf(event);
  const named = names.indexOf((event.kind === 'mouse' ? event.target : command) ?? '');
  if (named >= 0) return { chosen: named, isTaken: command !== undefined };
  const [down, across] = directionOf(command) ?? [0, command === 'tab' ? 1 : 0];
  return { chosen: (chosen + down + across + names.length) % names.length, isTaken: command === 'enter' };
}

function keysFor(state: State): KeyHint[] {
  if (state.screen !== 'play') {
    const back: KeyHint[] = state.screen === 'menu' && state.paused ? [['esc', 'back to your game']] : [];
    return [['←→', 'choose'], ['enter', 'go'], ...back];
  }
  if (isBusy(state.play)) return [['enter', 'skip ahead']];
  if (state.play.picked !== undefined)
    return [
      ['arrows', 'swap'],
      ['enter', 'put down'],
    ];
  return [
    ['arrows', 'move'],
    ['enter', 'pick up'],
    ['h', 'hint'],
    ['esc', 'levels'],
  ];
}
