import { PlayError } from '../../shared';
import type { Host } from '../../shared';
import { BLACK, WHITE } from './logic';
import type { Player, Rules } from './logic';

export const CHOICES = {
  opponent: ['friend', 'easy', 'medium', 'hard'],
  side: ['black', 'white'],
  rules: ['standard', 'house', 'free'],
} as const;

export type Setting = keyof typeof CHOICES;
export type Settings = { readonly [Name in Setting]: (typeof CHOICES)[Name][number] };

const DEFAULTS: Settings = { opponent: 'medium', side: 'black', rules: 'standard' };

export function settingsFrom(flags: Host['flags']): Settings {
  function chosen<Name extends Setting>(name: Name): Settings[Name] {
    const given = String(flags[name] ?? DEFAULTS[name]);
    const choices: readonly string[] = CHOICES[name];
    if (!choices.includes(given.toLowerCase())) {
      throw new PlayError(`--${name} must be one of ${choices.join(', ')}, not "${given}".`);
    }
    return given.toLowerCase() as Settings[Name];
  }
  return { opponent: chosen('opponent'), side: chosen('side'), rules: chosen('rules') };
}

/** A free opening is a house game. */
export function rulesOf(settings: Settings): Rules {
  return settings.rules === 'standard' ? 'standard' : 'house';
}

export function isComputer(settings: Settings, player: Player | null): boolean {
  return settings.opponent !== 'friend' && player === (settings.side === 'black' ? WHITE : BLACK);
}

/** The name under which the best win with these settings is kept. */
export function bestName(settings: Settings): string {
  return `${settings.opponent}, ${settings.rules}`;
}
