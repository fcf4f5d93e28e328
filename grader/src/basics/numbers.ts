/**
 * A number as a spreadsheet saves it, with a decimal point or a decimal comma.
 * `1,250` could be either of two numbers, so it is not read.
 */
export function parseNumber(text: string): number | undefined {
  const tidy = text.normalize('NFKC').trim().replace('\u2212', '-');
  if (tidy.length > 40 || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(tidy)) return undefined;
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(tidy)) return undefined;
  return Number(tidy.replace(',', '.')) + 0;
}
