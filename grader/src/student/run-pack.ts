import { lossesInZip } from './losses';
import { openOneOffExaminer } from './one-off-examiner';
import { pack } from './pack';
import type { StudentProject } from './project';
import { wrapLines } from './window';

/** `pack` on the real terminal. */
export async function runPack(project: StudentProject): Promise<void> {
  const lines = await pack(project, async (zip) => {
    if (process.stdout.isTTY) console.error('Checking the zip.');
    const examiner = await openOneOffExaminer();
    return lossesInZip(examiner, project, zip).finally(() => examiner.close());
  });
  // The last line is a path, which may be copied.
  console.log(
    [...wrapLines(lines.slice(0, -1), process.stdout.columns || Infinity), lines.at(-1)].join('\n'),
  );
}
