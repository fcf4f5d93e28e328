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

/** c8 counts lines. So it is shown each file as an outline, with one line for each statement and each branch. */
const OUTLINE_LINE = 'x\n';

function firstAtOrAfter(probes: readonly Probe[], offset: number): number {
  let [low, high] = [0, probes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (probes[middle].offset < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** V8's ranges, moved onto the outline. They come outermost first, so of two that meet there, the later holds. */
function outlineScript(url: string, probes: readonly Probe[], ranges: Counts[number][1]): object {
  const moved = new Map<string, object>();
  for (const [start, end, count] of [[0, Infinity, 0], ...ranges]) {
    const [startOffset, endOffset] = [start, end].map(
      (offset) => firstAtOrAfter(probes, offset) * OUTLINE_LINE.length,
    );
    if (startOffset < endOffset) moved.set(`${startOffset} ${endOffset}`, { startOffset, endOffset, count });
  }
  return {
    scriptId: '0',
    url,
    functions: [{ functionName: '', isBlockCoverage: true, ranges: [...moved.values()] }],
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
    const outline = (file: string): string => path.join(folder, `${files.indexOf(file)}.js`);
    const probesIn = (file: string): readonly Probe[] => probes.get(file) ?? [];
    const tempDirectory = path.join(folder, 'counts');
    mkdirSync(tempDirectory);
    for (const file of files) writeFileSync(outline(file), OUTLINE_LINE.repeat(probesIn(file).length));
    // The first, empty run is what puts a file that no test loaded into the report.
    const reports = [files.map((file): Counts[number] => [file, []]), ...runs].map((counts) => {
      const result = counts
        .filter(([file]) => files.includes(file))
        .map(([file, ranges]) => outlineScript(pathToFileURL(outline(file)).href, probesIn(file), ranges));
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
    return new Map(files.map((file) => [file, Object.values(map.fileCoverageFor(outline(file)).s)]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
