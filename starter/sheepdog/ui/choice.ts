import { PlayError, type Host } from '../../shared';
import type { Level } from '../src/types';

export const FIELDS = ['fixed', 'random'] as const;
export const LEVELS = ['basic', 'intermediate', 'advanced'] as const satisfies readonly Level[];

/** What the player decides before a game. */
export interface Choice {
  readonly field: (typeof FIELDS)[number];
  readonly level: Level;
}

export const USUAL: Choice = { field: 'fixed', level: 'intermediate' };

export const MEANINGS: Readonly<Record<Choice['field'] | Level, string>> = {
  fixed: 'The standard field. Beat your best.',
  random: 'A new field every time.',
  basic: 'They stand still: just walk the dog.',
  intermediate: 'They run when you come within two steps.',
  advanced: 'They also flock, and balk at the pen.',
};

export const listed = (names: readonly string[]): string =>
  `${names.slice(0, -1).join(', ')} or ${names[names.length - 1]}`;

/** The name that an answer spells or begins, in any letter case. */
export function named<Name extends string>(names: readonly Name[], answer: string): Name | undefined {
  const start = answer.trim().toLowerCase();
  return start === '' ? undefined : names.find((name) => name.startsWith(start));
}

export function choiceFromFlags(flags: Host['flags']): Partial<Choice> {
  const read = <Name extends string>(flag: string, names: readonly Name[]): Name | undefined => {
    const value = flags[flag];
    if (value === undefined) return undefined;
    const name = named(names, String(value));
    if (name === undefined) throw new PlayError(`--${flag} takes ${listed(names)}, not "${value}".`);
    return name;
  };
  return { field: read('field', FIELDS), level: read('level', LEVELS) };
}

/** 0 leaves the choice to the system. */
export function portFromFlags({ port, gui }: Host['flags']): number {
  if (port === undefined) return 0;
  if (!gui) throw new PlayError('--port is for the browser view. Add --gui.');
  if (!/^\d{1,5}$/.test(String(port)) || Number(port) < 1024 || Number(port) > 65535) {
    throw new PlayError(`--port takes a number from 1024 to 65535, not "${port}".`);
  }
  return Number(port);
}
