export function withCommas(count: number): string {
  return count.toLocaleString('en-GB');
}

export function turnsText(count: number): string {
  return count === 1 ? '1 turn' : `${count} turns`;
}
