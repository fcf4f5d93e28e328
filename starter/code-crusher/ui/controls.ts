import type { GameEvent, MouseEvent } from '../../shared';
import { advance, isMoving, still } from './animation';
import { distance, type Square } from './engine/board';
import { resultOf } from './engine/round';
import { choose, replaceBoard, showHint, steer, type Play, type Tools } from './play';

const directions = new Map<string, Square>([
  ['up', [-1, 0]],
  ['down', [1, 0]],
  ['left', [0, -1]],
  ['right', [0, 1]],
  ['w', [-1, 0]],
  ['s', [1, 0]],
  ['a', [0, -1]],
  ['d', [0, 1]],
]);

/** The key that was pressed, or the name of what was clicked. Buttons are named after their keys. */
export function commandOf(event: GameEvent): string | undefined {
  if (event.kind === 'key') return event.key === 'space' ? 'enter' : event.key.toLowerCase();
  return event.kind === 'mouse' && event.action === 'down' ? event.target : undefined;
}

export function directionOf(command: string | undefined): Square | undefined {
  return directions.get(command ?? '');
}

/** Whether the screen is still catching up with a turn. A wobble changes nothing, so it holds nothing up. */
export function isBusy({ animation }: Play): boolean {
  return animation.steps.some((step) => step.kind !== 'refuse' && step.kind !== 'nudge');
}

export function isOver({ round, animation }: Play): boolean {
  return resultOf(round) !== undefined && !isMoving(animation, round.score);
}

export function control(tools: Tools, play: Play, event: GameEvent): Play {
  if (event.kind === 'tick')
    return { ...play, animation: advance(play.animation, event.ms, play.round.score) };
  const command = commandOf(event);
  const direction = directionOf(command);
  if (direction !== undefined) return steer(tools, play, direction);
  if (event.kind === 'mouse' && event.action === 'move')
    return { ...play, cursor: squareUnder(event) ?? play.cursor };
  if (isBusy(play) || resultOf(play.round) !== undefined) {
    // The player cannot yet see the board that they would be acting on, so this only skips ahead to it.
    return command === undefined ? play : { ...play, animation: still(play.round.score) };
  }
  if (command === 'h') return showHint(tools, play);
  if (command === 'r') return replaceBoard(tools, play);
  if (command === 'enter') return choose(tools, play, play.cursor);
  return event.kind === 'mouse' ? point(tools, play, event) : play;
}

function point(tools: Tools, play: Play, event: MouseEvent): Play {
  const square = squareUnder(event);
  if (square === undefined) return event.action === 'down' ? { ...play, picked: undefined } : play;
  const reach = play.picked === undefined ? undefined : distance(play.picked, square);
  // A press on the picked piece keeps it in hand, since it may be the start of a drag.
  const isChosen = event.action === 'down' ? reach !== 0 : event.action === 'drag' && reach === 1;
  return isChosen ? choose(tools, play, square) : play;
}

function squareUnder({ target }: MouseEvent): Square | undefined {
  const parts = /^(\d),(\d)$/.exec(target ?? '');
  return parts === null ? undefined : [Number(parts[1]), Number(parts[2])];
}
