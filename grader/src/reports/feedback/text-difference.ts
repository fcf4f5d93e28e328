const names = new Map([
  [' ', 'a space'],
  ['\t', 'a tab'],
  ['\n', 'a line break'],
  ['\r', 'a carriage return'],
  ['\u00a0', 'a no-break space'],
]);

/** The text inside a string as it is shown, whether or not its line breaks were escaped. */
function unquoted(shown: string): string | undefined {
  if (!/^(["']).*\1$/s.test(shown)) return undefined;
  try {
    return JSON.parse(shown) as string;
  } catch {
    return shown.slice(1, -1);
  }
}

function describe(character: string | undefined): string {
  if (character === undefined) return 'the end of the text';
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return names.get(character) ?? (/[!-~]/.test(character) ? `"${character}"` : `"${character}" (U+${code})`);
}

function skeleton(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\\[nrt]|[\s\p{Cf}]/gu, '')
    .replace(/[1Il|]/g, 'l')
    .replace(/0/g, 'O');
}

/** Where two shown values first differ, if that could be hard to see. */
export function firstDifference(expected: string, actual: string): string | undefined {
  const [left, right] = [unquoted(expected), unquoted(actual)];
  const areTexts = left !== undefined && right !== undefined;
  if (expected === actual || (!areTexts && skeleton(expected) !== skeleton(actual))) return undefined;
  const [wanted, got] = (areTexts ? [left, right] : [expected, actual]).map((text) => [...text]);
  const differing = wanted.findIndex((character, index) => character !== got[index]);
  const at = differing < 0 ? wanted.length : differing;
  const isPlainToSee =
    wanted.length < 20 &&
    /^[!-~]{2}$/.test(`${wanted[at]}${got[at]}`) &&
    skeleton(expected) !== skeleton(actual);
  if (isPlainToSee) return undefined;
  const before = wanted.slice(0, at);
  const line = before.filter((character) => character === '\n').length + 1;
  const column = at - before.lastIndexOf('\n');
  return `The texts first differ at line ${line}, column ${column}: expected ${describe(wanted[at])}, and found ${describe(got[at])}.`;
}
