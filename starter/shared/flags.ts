import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Flag, Game, Host } from './game';
import { PlayError } from './play-error';

const shellFlags: readonly Flag[] = [
  { name: 'seed', value: 'N', help: 'repeat the game that had this seed' },
  { name: 'help', help: 'show this list' },
];
const largestSeed = 2 ** 32 - 1;

function flagsOf(game: Game): Flag[] {
  return [...(game.flags ?? []), ...shellFlags];
}

export function flagList(game: Game): string {
  const rows = flagsOf(game).map(({ name, value, help }) => [`--${name} ${value ?? ''}`, help]);
  const width = Math.max(...rows.map(([usage]) => usage.length)) + 2;
  return rows.map(([usage, help]) => `  ${usage.padEnd(width)}${help}`).join('\n');
}

export function readFlags(game: Game, args: readonly string[]): Host['flags'] {
  const options = Object.fromEntries(
    flagsOf(game).map(({ name, value }) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  const { values, tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const refuse = (reason: string): never => {
    throw new PlayError(`${reason} ${game.title} takes:\n${flagList(game)}`);
  };
  for (const token of tokens) {
    if (token.kind === 'positional') refuse(`"${token.value}" is not a flag.`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) refuse(`There is no ${token.rawName}.`);
    const needsValue = options[token.name].type === 'string';
    if (needsValue && (!token.value || token.value.startsWith('--')))
      refuse(`${token.rawName} needs a value.`);
    if (!needsValue && token.value !== undefined) refuse(`${token.rawName} takes no value.`);
  }
  return values;
}

export function seedFrom(flag: string | boolean | undefined): number {
  if (flag === undefined) return randomInt(1, 100_000);
  if (/^\d+$/.test(String(flag)) && Number(flag) <= largestSeed) return Number(flag);
  throw new PlayError(`--seed needs a whole number from 0 to ${largestSeed}, not "${flag}".`);
}
