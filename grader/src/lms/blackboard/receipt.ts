/** The text file that Blackboard writes beside each attempt. */
export interface Receipt {
  readonly name: string;
  readonly username?: string;
  /** How the date ends, if that is a time zone's abbreviation or offset. */
  readonly zone: string;
  /** The student's own name for each file, by the name that it was stored under. */
  readonly files: ReadonlyMap<string, string>;
}

const ZONE = /(?<=\s)(?:(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?|[A-Z]{3,5}|[A-Z][a-z]+\/[\w/-]+)$/;

/** Labels are translated, so this goes by the position and shape of the lines. */
export function parseReceipt(text: string): Receipt {
  const lines = text.split('\n');
  const who = lines[0].slice(lines[0].indexOf(':') + 1).trim();
  const bracket = who.endsWith(')') ? who.lastIndexOf('(') : -1;

  // A comment can imitate the list of files, but the real list comes last.
  const start = lines.findLastIndex((line) => /^\S/.test(line));
  const values = lines
    .slice(start + 1)
    .filter((line) => line.includes(': '))
    .map((line) => line.slice(line.indexOf(': ') + 2).trim());
  const files = new Map<string, string>();
  for (let index = 0; index + 1 < values.length; index += 2) {
    files.set(values[index + 1].normalize('NFC'), values[index].normalize('NFC').split(/[/\\]/).pop() ?? '');
  }
  return {
    name: bracket < 0 ? who : who.slice(0, bracket).trim(),
    username: bracket < 0 ? undefined : who.slice(bracket + 1, -1),
    zone: ZONE.exec(lines[2]?.trim() ?? '')?.[0] ?? '',
    files,
  };
}
