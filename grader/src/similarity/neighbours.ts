/** Two works and how alike they are. `a` and `b` are positions in the list that was searched. */
export interface Likeness {
  readonly a: number;
  readonly b: number;
  readonly score: number;
}

/** Among the holders of one fingerprint, how many on each side are looked at. This keeps the time linear. */
const REACH = 16;
/** How many of a work's likeliest matches are scored exactly, and how many of those are kept. */
const CANDIDATES = 24;
const KEPT = 5;
/** Two works with almost nothing of their own should not score highly on one shared line. */
const LEAST_FINGERPRINTS = 20;
/** Hashes have 25 bits, so a hash and a work's position fit in one double. */
const SLOT = 2 ** 24;

/** Dolos's measure: the share of the two works' fingerprints that the other has too. Both lists must be in order. */
export function scoreOf(a: Uint32Array, b: Uint32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i] - b[j];
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return (2 * shared) / Math.max(a.length + b.length, LEAST_FINGERPRINTS);
}

/** The hashes that more than `most` of the works have. */
export function commonHashes(works: readonly Uint32Array[], most: number): Set<number> {
  const all = new Uint32Array(works.reduce((sum, work) => sum + work.length, 0));
  works.reduce((offset, work) => (all.set(work, offset), offset + work.length), 0);
  all.sort();
  return new Set(all.filter((hash, index) => all[index + most] === hash && all[index - 1] !== hash));
}

/** Each work's closest matches, found without comparing every pair. */
export function nearestNeighbours(works: readonly Uint32Array[], least: number): Likeness[] {
  // In this order, works that are nearly the same are side by side among the holders of every fingerprint.
  const order = works.map((_, index) => index).sort((a, b) => compareLists(works[a], works[b]) || a - b);
  const sorted = order.map((index) => works[index]);
  const { hashes, holders, places } = invert(sorted);
  const weights = new Float64Array(works.length);
  const found = new Map<number, Likeness>();

  sorted.forEach((own, self) => {
    const met: number[] = [];
    for (const place of places[self]) {
      let [first, last] = [place, place];
      while (first > 0 && place - first < REACH && hashes[first - 1] === hashes[place]) first--;
      while (last + 1 < hashes.length && last - place < REACH && hashes[last + 1] === hashes[place]) last++;
      // A rare fingerprint says more than one that many have.
      const weight = 1 + REACH / (last - first + 1);
      for (let at = first; at <= last; at++) {
        if (at === place) continue;
        if (weights[holders[at]] === 0) met.push(holders[at]);
        weights[holders[at]] += weight;
      }
    }
    const best = heaviest(met, weights)
      .map((other) => ({
        a: Math.min(order[self], order[other]),
        b: Math.max(order[self], order[other]),
        score: scoreOf(own, sorted[other]),
      }))
      .filter(({ score }) => score >= least)
      .sort((x, y) => y.score - x.score)
      .slice(0, KEPT);
    for (const pair of best) found.set(pair.a * SLOT + pair.b, pair);
    for (const other of met) weights[other] = 0;
  });
  return [...found.values()];
}

function heaviest(met: readonly number[], weights: Float64Array): number[] {
  const best: number[] = [];
  for (const other of met) {
    let at = best.length;
    while (at > 0 && weights[best[at - 1]] < weights[other]) at--;
    if (at < CANDIDATES) best.splice(at, 0, other);
    if (best.length > CANDIDATES) best.pop();
  }
  return best;
}

function compareLists(a: Uint32Array, b: Uint32Array): number {
  const differs = a.findIndex((hash, index) => hash !== b[index]);
  return differs < 0 || differs >= b.length ? a.length - b.length : a[differs] - b[differs];
}

/** Every (hash, holder) in order, and for each work the places of its own. */
function invert(works: readonly Uint32Array[]): {
  hashes: Uint32Array;
  holders: Uint32Array;
  places: Uint32Array[];
} {
  const keys = new Float64Array(works.reduce((sum, work) => sum + work.length, 0));
  let next = 0;
  works.forEach((work, holder) => work.forEach((hash) => (keys[next++] = hash * SLOT + holder)));
  keys.sort();
  const [hashes, holders] = [new Uint32Array(keys.length), new Uint32Array(keys.length)];
  const places = works.map((work) => new Uint32Array(work.length));
  const filled = new Uint32Array(works.length);
  keys.forEach((key, place) => {
    hashes[place] = Math.floor(key / SLOT);
    holders[place] = key - hashes[place] * SLOT;
    places[holders[place]][filled[holders[place]]++] = place;
  });
  return { hashes, holders, places };
}
