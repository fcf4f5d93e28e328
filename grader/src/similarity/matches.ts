import { groupBy } from '../intake/layouts/hand-in';
import type { Fingerprint } from './fingerprints';
import type { Lines, Match } from './similarity';

/** A run of tokens that a work repeats is followed from only this many of its places. */
const MOST_PLACES = 8;
/** Passages that are this few lines apart on both sides are one. */
const GAP = 2;

function linesOf({ file, firstLine, lastLine }: Fingerprint): Lines {
  return { file, from: firstLine, to: lastLine };
}

function continues(lines: Lines, next: Fingerprint): boolean {
  return next.file === lines.file && next.firstLine >= lines.from && next.firstLine <= lines.to + GAP;
}

function extended(lines: Lines, { lastLine }: Fingerprint): Lines {
  return { ...lines, to: Math.max(lines.to, lastLine) };
}

/** Which passage is like which, the longest first. Each of `a`'s fingerprints is in one match at most. */
export function matchesBetween(a: readonly Fingerprint[], b: readonly Fingerprint[]): Match[] {
  const places = groupBy(b, ({ hash }) => hash);
  const shared = a.filter(({ hash }) => places.has(hash));
  const placesOf = (index: number): Fingerprint[] =>
    (places.get(shared[index].hash) ?? []).slice(0, MOST_PLACES);
  const follow = (start: number, place: Fingerprint): { match: Match; end: number } => {
    let match = { a: linesOf(shared[start]), b: linesOf(place) };
    let end = start + 1;
    for (; end < shared.length && continues(match.a, shared[end]); end++) {
      const next = placesOf(end).find((other) => continues(match.b, other));
      if (next === undefined) break;
      match = { a: extended(match.a, shared[end]), b: extended(match.b, next) };
    }
    return { match, end };
  };
  const matches: Match[] = [];
  for (let start = 0; start < shared.length;) {
    const [longest] = placesOf(start)
      .map((place) => follow(start, place))
      .sort((x, y) => y.end - x.end);
    matches.push(longest.match);
    start = longest.end;
  }
  return matches.sort((x, y) => y.a.to - y.a.from - (x.a.to - x.a.from));
}
