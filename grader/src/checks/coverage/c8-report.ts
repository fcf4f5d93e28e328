import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Probe } from './probes';
import type { Counts } from '../shared/own-tests/report';

interface C8Report {
  getCoverageMapFromAllCoverageFiles(): Promise<{
    fileCoverageFor(file: string): { s: Record<number, number> };
  }>;
}
const { Report } = createRequire(__filename)('c8') as { Report(options: object): C8Report };

/** c8 reports on lines. So in place of each file it is given a dummy, with one line for each statement and branch. */
const DUMMY_LINE = 'x\n';

type Ranges = Counts[number][1];

/**
 * Each probe's count, which is that of the innermost range round it. V8 lists ranges function by function, so one
 * late in a function comes before those of the functions inside it. They must be put in order first.
 */
function countsAt(probes: readonly Probe[], ranges: Ranges): number[] {
  const inOrder = ranges.toSorted(([startA, endA], [startB, endB]) => startA - startB || endB - endA);
  const open: Ranges = [];
  let next = 0;
  return probes.map(({ offset, functionStart }) => {
    while (next < inOrder.length && inOrder[next][0] <= offset) open.push(inOrder[next++]);
    while (open.length > 0 && open[open.length - 1][1] <= offset) open.pop();
    const [start, , count] = open.at(-1) ?? [0, 0, 0];
    return start >= functionStart ? count : 0;
  });
}

/** One run's counts for a file, as V8 would have reported them for its dummy. */
function dummyScript(url: string, counts: readonly number[]): object {
  const lines = counts.flatMap((count, index) =>
    count > 0
      ? [{ startOffset: index * DUMMY_LINE.length, endOffset: (index + 1) * DUMMY_LINE.length, count }]
      : [],
  );
  // The whole is longer than any one line, as c8 keeps only one of two ranges that coincide.
  const whole = { startOffset: 0, endOffset: counts.length * DUMMY_LINE.length + 1, count: 0 };
  return {
    scriptId: '0',
    url,
    functions: [{ functionName: '', isBlockCoverage: true, ranges: [whole, ...lines] }],
  };
}

/** Has c8 merge the counts of several tests, and gives how often each probe of each file was reached. */
export async function timesReached(
  probes: ReadonlyMap<string, readonly Probe[]>,
  runs: readonly Counts[],
): Promise<Map<string, number[]>> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'playmark-')));
  try {
    const files = [...probes.keys()].filter((file) => probes.get(file)?.length);
    const dummy = (file: string): string => path.join(folder, `${files.indexOf(file)}.js`);
    const probesIn = (file: string): readonly Probe[] => probes.get(file) ?? [];
    const tempDirectory = path.join(folder, 'counts');
    mkdirSync(tempDirectory);
    for (const file of files) writeFileSync(dummy(file), DUMMY_LINE.repeat(probesIn(file).length));
    // The first, empty run is what puts a file that no test loaded into the report.
    const reports = [files.map((file): Counts[number] => [file, []]), ...runs].map((counts) => {
      const result = counts
        .filter(([file]) => files.includes(file))
        .map(([file, ranges]) =>
          dummyScript(pathToFileURL(dummy(file)).href, countsAt(probesIn(file), ranges)),
        );
      return JSON.stringify({ result });
    });
    [...new Set(reports)].forEach((report, index) =>
      writeFileSync(path.join(tempDirectory, `${index}.json`), report),
    );
    const options = {
      tempDirectory,
      resolve: '',
      allowExternal: true,
      exclude: [],
      excludeNodeModules: false,
    };
    const map = await Report(options).getCoverageMapFromAllCoverageFiles();
    return new Map(files.map((file) => [file, Object.values(map.fileCoverageFor(dummy(file)).s)]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
