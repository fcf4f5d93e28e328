import type { Host } from '../../shared';
import type { Entry, Round, Status } from '../src/hangman';
import { partNames, type Rules } from './contracts';

/** What a run of rounds is played with. */
export interface Table {
  readonly rules: Rules;
  readonly bank: readonly Entry[];
  readonly host: Pick<Host, 'random' | 'bests'>;
}

/** A run of rounds on one topic, as far as it has got. All that is shown comes from the student's functions. */
export interface Run {
  /** `null` is any topic. */
  readonly topic: string | null;
  readonly entry: Entry;
  readonly round: Round;
  readonly masked: string;
  readonly parts: readonly string[];
  readonly status: Status;
  readonly wrong: readonly string[];
  /** What the last guess did. */
  readonly news: {
    readonly kind: 'start' | 'hit' | 'miss' | 'refused';
    readonly text: string;
    readonly letter?: string;
  };
  /** The words that have come up, which wait until the others have had a turn. */
  readonly seen: readonly string[];
  readonly streak: number;
  readonly best: number;
  readonly isRecord: boolean;
}

export function livesLeft({ round }: Run): number {
  return Math.max(0, partNames.length - round.misses);
}

function viewOf(rules: Rules, round: Round): Pick<Run, 'round' | 'masked' | 'parts' | 'status'> {
  return {
    round,
    masked: rules.maskWord(round.word, round.tried),
    parts: [...rules.figureParts(round.misses)],
    status: rules.gameStatus(round),
  };
}

export function startRound({ rules, bank, host }: Table, topic: string | null, before?: Run): Run {
  const played = new Set(before?.seen);
  const fresh = bank.filter(({ word }) => !played.has(word));
  const hasFresh = fresh.some((entry) => topic === null || entry.topic === topic);
  const entry = rules.pickWord(hasFresh ? fresh : bank, topic, host.random);
  return {
    topic,
    entry,
    ...viewOf(rules, { word: entry.word, tried: [], misses: 0 }),
    wrong: [],
    news: { kind: 'start', text: 'Guess a letter.' },
    seen: [...(hasFresh ? played : []), entry.word],
    streak: before?.streak ?? 0,
    best: host.bests.get('streak') ?? 0,
    isRecord: false,
  };
}

export function guess({ rules, host }: Table, run: Run, text: string): Run {
  const read = rules.readGuess(text, run.round.tried);
  if (read.kind === 'invalid')
    return { ...run, news: { kind: 'refused', text: 'Guess one letter, from A to Z.' } };
  const { letter } = read;
  const capital = letter.toUpperCase();
  if (read.kind === 'repeat')
    return { ...run, news: { kind: 'refused', text: `You have tried ${capital} already.` } };

  const view = viewOf(rules, rules.applyGuess(run.round, letter));
  const isMiss = view.round.misses > run.round.misses;
  const streak = { playing: run.streak, won: run.streak + 1, lost: 0 }[view.status];
  return {
    ...run,
    ...view,
    wrong: isMiss ? [...run.wrong, letter] : run.wrong,
    news: isMiss
      ? { kind: 'miss', text: `There is no ${capital}.`, letter }
      : { kind: 'hit', text: `Yes, ${capital} is in it!`, letter },
    streak,
    best: Math.max(run.best, streak),
    isRecord: view.status === 'won' && host.bests.record('streak', streak),
  };
}

export function verdictOf({ status, entry, isRecord }: Run): string {
  if (status === 'lost') return `Out of guesses. It was "${entry.word}".`;
  return isRecord ? 'You got it! That is your best streak yet.' : 'You got it!';
}
