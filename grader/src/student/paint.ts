/** Colours a piece of text. Whatever is coloured also reads without it. */
export type Paint = Readonly<Record<'good' | 'bad' | 'warn' | 'dim' | 'bold', (text: string) => string>>;

export function paintWith(isColour: boolean): Paint {
  const style =
    (on: number, off: number) =>
    (text: string): string =>
      isColour ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  return {
    good: style(32, 39),
    bad: style(31, 39),
    warn: style(33, 39),
    dim: style(2, 22),
    bold: style(1, 22),
  };
}

export function paintFor(stream: { readonly isTTY?: boolean }): Paint {
  return paintWith(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}
