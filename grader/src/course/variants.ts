import type { Files } from '../basics/files';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';

export interface VariantChoice {
  /** Every variant that the scheme names. */
  readonly known: readonly string[];
  readonly on: readonly string[];
  /** Leaves an empty line for each one removed, so that line numbers still match the file on disk. */
  readonly keepLines?: boolean;
}

const directives = ['if', 'else', 'end', 'file-if'];
const marker = /^\s*(?:\/\/ ?playmark:(\S+)(?: +(\S+))?|<!-- ?playmark:(\S+?)(?: +(\S+?))? ?-->)\s*$/;
/** Catches a near miss too, since a marker that is passed over would leak its block into a handout. */
const likeMarker =
  /(?:\/\/|\/\*|<!--) {0,3}(?:playmark ?:\S|playmark ?[: -] ?(?:if|else|end|file-if)\b(?: \S+)?(?: -->)?$|pl[a-z]{4,7}:(?:if|else|end|file-if)\b)/i;

/** @param condition `NAME`, or `!NAME` for its absence. */
export function isSwitchedOn(condition: string, on: readonly string[]): boolean {
  return condition.startsWith('!') ? !on.includes(condition.slice(1)) : on.includes(condition);
}

export function unknownVariant(name: string, known: readonly string[]): string {
  return `no row of scheme.csv has the variant "${name}".${didYouMean(name, known)}`;
}

/** The text without its markers and the blocks that are switched off, or nothing if the whole file is. */
export function applyVariants(text: string, file: string, choice: VariantChoice): string | undefined {
  const lines = text.split('\n');
  if (!lines.some((line) => likeMarker.test(line))) return text;
  const open: { line: number; on: boolean }[] = [];
  const kept: string[] = [];
  let fileIsOn = true;
  let justRemoved = false;

  const obey = (written: string, line: number): void => {
    const refuse = (message: string): InputError => InputError.at(file, line, message);
    const parts = marker.exec(written);
    if (!parts)
      throw refuse('a marker stands alone on its line, like "// playmark:if NAME" or "// playmark:end".');
    const [directive, condition] = [parts[1] ?? parts[3], parts[2] ?? parts[4]];
    if (!directives.includes(directive)) {
      throw refuse(`there is no marker "playmark:${directive}".${didYouMean(directive, directives)}`);
    }
    if (directive === 'end' || directive === 'else') {
      const block = open.pop();
      if (block === undefined) throw refuse(`this "playmark:${directive}" has no "playmark:if" above it.`);
      if (directive === 'else') open.push({ ...block, on: !block.on });
      return;
    }
    if (condition === undefined) throw refuse(`"playmark:${directive}" needs the name of a variant.`);
    const name = condition.replace(/^!/, '');
    if (!choice.known.includes(name)) throw refuse(unknownVariant(name, choice.known));
    if (directive === 'if') open.push({ line, on: isSwitchedOn(condition, choice.on) });
    else fileIsOn &&= isSwitchedOn(condition, choice.on);
  };

  lines.forEach((line, index) => {
    const isMarker = likeMarker.test(line);
    if (isMarker) obey(line, index + 1);
    const removed = isMarker || open.some((block) => !block.on);
    const doublesGap = justRemoved && line === '' && (kept.at(-1) ?? '') === '';
    if (choice.keepLines) kept.push(removed ? '' : line);
    else if (!removed && !doublesGap) kept.push(line);
    justRemoved = removed;
  });
  if (open.length > 0) throw InputError.at(file, open[0].line, 'this "playmark:if" has no "playmark:end".');
  return fileIsOn ? kept.join('\n') : undefined;
}

/** @param folder What goes before each path in a message, such as `starter/othello/`. */
export function applyVariantsTo(files: Files, folder: string, choice: VariantChoice): Files {
  return Object.fromEntries(
    Object.entries(files).flatMap(([file, text]) => {
      const applied = applyVariants(text, folder + file, choice);
      return applied === undefined ? [] : [[file, applied]];
    }),
  );
}
