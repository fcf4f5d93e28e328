/** The ten rows of trees.txt, or the number of the first line at fault. */
export function parseCounts(text: string): number[][] | number {
  const rows = text
    .replace(/\r\n?/g, '\n')
    .split('\n')
    .map((line, index) => ({ number: index + 1, cells: line.split(/[\t;,]/).map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.join('') !== '');
  const wrong = rows.find(
    ({ cells }, index) =>
      index > 9 || cells.length !== 5 || !cells.every((cell) => /^\d+$/.test(cell) && Number(cell) < 1000),
  );
  if (wrong !== undefined) return wrong.number;
  if (rows.length < 10) return rows.at(-1)?.number ?? 1;
  return rows.map(({ cells }) => cells.map(Number));
}
