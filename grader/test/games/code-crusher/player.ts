import type { PlayedGame } from '../../support/terminal';

export const VARIANTS = ['crush', 'gravity', 'striped', 'blocks', 'locks', 'alternators', 'conveyors'];

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export const roundOf = (game: PlayedGame) => game.state<any>().play.round;

export const hasEnded = (game: PlayedGame) => /You win|Out of turns/.test(game.text());

/** Reads the hint off the screen, as a player would. */
export function hintShown(game: PlayedGame) {
  const parts = /Hint: move the piece on \[(\d), (\d)\] (\w+)/.exec(game.text());
  if (parts === null) return undefined;
  const [row, col, direction] = [Number(parts[1]), Number(parts[2]), parts[3] as keyof typeof STEPS];
  const [down, across] = STEPS[direction];
  return { direction, from: `${row},${col}`, to: `${row + down},${col + across}` };
}

/** Makes the hinted swap, or deals again if there is none. The animation is left at its start. */
export async function moveByKeys(game: PlayedGame) {
  await game.press('h');
  const hint = hintShown(game);
  if (!game.faulted()) await game.press(...(hint ? ['enter', hint.direction] : ['r']));
}

/** The same by mouse: two clicks on even turns, and a drag on odd ones. */
export async function moveByMouse(game: PlayedGame) {
  await game.clickText('Hint   ');
  const hint = hintShown(game);
  if (hint === undefined) return game.clickText('New board');
  const [from, to] = [game.spot(hint.from), game.spot(hint.to)];
  if (roundOf(game).turn % 2 === 1) return game.drag(from, to);
  await game.click(from.x, from.y);
  await game.click(to.x, to.y);
}

/** Follows the hints until the game ends, a fault's panel opens or `moves` have been tried. */
export async function playOn(game: PlayedGame, move = moveByKeys, moves = 60) {
  const skipAhead = async () => {
    if (game.text().includes('skip ahead'))
      await (move === moveByMouse ? game.clickTarget('h') : game.press('enter'));
    await game.settle();
  };
  await skipAhead();
  for (let made = 0; made < moves && !hasEnded(game) && !game.faulted(); made++) {
    await move(game);
    await skipAhead();
  }
}

/** Runs the clock until a step of the animation that `wanted` accepts is under way, if the turn has one. */
export async function advanceTo(game: PlayedGame, wanted: (step: any) => boolean) {
  const steps = () => game.state<any>().play.animation.steps;
  if (!steps().some(wanted)) return false;
  while (!wanted(steps()[0])) await game.advance(33);
  return true;
}
