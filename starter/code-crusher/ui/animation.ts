import { distance } from './engine/board';
import type { Award, Step } from './engine/round';

export const POPUP_MS = 900;

export interface Popup extends Award {
  readonly age: number;
}

/** What is moving on the screen. The round itself is already at rest. */
export interface Animation {
  /** The first is under way. */
  readonly steps: readonly Step[];
  readonly elapsed: number;
  readonly popups: readonly Popup[];
  /** The score on show, which counts up to the real one. */
  readonly score: number;
}

export function still(score: number): Animation {
  return { steps: [], elapsed: 0, popups: [], score };
}

export function durationOf(step: Step): number {
  if (step.kind !== 'fall') {
    return { swap: 160, refuse: 300, nudge: 700, slide: 70, belt: 260, crush: 340, change: 170 }[step.kind];
  }
  return 130 * Math.sqrt(longestDrop(step));
}

export function longestDrop({ moves }: Extract<Step, { moves: unknown }>): number {
  return Math.max(1, ...moves.map(({ from, to }) => distance(from, to)));
}

/** Moves the animation on. `finalScore` is where the score ends once the steps are done. */
export function advance(animation: Animation, ms: number, finalScore: number): Animation {
  const popups = animation.popups
    .map((popup) => ({ ...popup, age: popup.age + ms }))
    .filter((popup) => popup.age < POPUP_MS);
  let { steps } = animation;
  let elapsed = animation.elapsed + ms;
  while (steps.length > 0 && elapsed >= durationOf(steps[0])) {
    elapsed -= durationOf(steps[0]);
    steps = steps.slice(1);
    const [next] = steps;
    if (next?.kind === 'crush') popups.push(...next.awards.map((award) => ({ ...award, age: 0 })));
  }
  const owed = (steps[0]?.score ?? finalScore) - animation.score;
  const score = animation.score + Math.min(owed, Math.ceil((owed * ms) / 200 + ms / 10));
  return { steps, elapsed: steps.length > 0 ? elapsed : 0, popups, score };
}

export function isMoving({ steps, popups, score }: Animation, finalScore: number): boolean {
  return steps.length > 0 || popups.length > 0 || score !== finalScore;
}
