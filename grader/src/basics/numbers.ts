/** Thousands that cannot be taken for decimals: `1 250`, `1'250`, `1,250.00` and `1.250,00`. */
const GROUPED =
  /^[+-]?[1-9]\d{0,2}(?:([ '’])\d{3}(?:\1\d{3})*(?:[.,]\d+)?|(?:(,)\d{3})+\.\d+|(?:(\.)\d{3})+,\d+)$/;

/**
 * A number as a spreadsheet saves it, with a decimal point or a decimal comma.
 * `1,250` could be either of two numbers, so it is not read.
 */
export function parseNumber(text: string): number | undefined {
  const tidy = text.normalize('NFKC').trim().replace('\u2212', '-');
  if (tidy.length > 40 || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(tidy)) return undefined;
  const separator = GROUPED.exec(tidy)?.slice(1).find(Boolean);
  const plain = separator === undefined ? tidy : tidy.replaceAll(separator, '');
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(plain)) return undefined;
  return Number(plain.replace(',', '.')) + 0;
}
