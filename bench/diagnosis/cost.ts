import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadAssignment } from '../../grader/src/checks/load-assignment';
import type { CheckKind } from '../../grader/src/course/assignment';
import { kitFolder } from '../../grader/src/course/course-folder';
import { openExaminer } from '../../grader/src/runner/open-examiner';
import { inventClass } from '../marking/invent-class';
import { inParallel } from '../marking/measure';
import { processorSeconds } from './processor-time';

/**
 * What diagnosis adds to examining the marking benchmark's Othello class. The two take turns, so a busy machine slows both.
 *
 * @param byProcessor Whether to count processor time. That is of all the workers together, so there is then only one.
 */
export async function printCost(size: number, workers: number, byProcessor: boolean): Promise<void> {
  const jobs = byProcessor ? 1 : workers;
  const now = byProcessor ? processorSeconds : (): number => performance.now() / 1000;
  const { materials } = loadAssignment(kitFolder, 'othello');
  const cacheFolder = mkdtempSync(path.join(tmpdir(), 'playmark-bench-'));
  const examiner = await openExaminer({ jobs, cacheFolder });
  const others = materials.checks.filter((kind) => kind !== 'diagnosis');
  const seconds = { marking: 0, diagnosis: 0 };
  await examiner.survey(materials);
  await inParallel(inventClass(materials, size), jobs, async ({ files }) => {
    const time = async (stage: keyof typeof seconds, checks: readonly CheckKind[]): Promise<void> => {
      const start = now();
      const outcome = await examiner.examine(materials, files, { checks });
      if (outcome.kind === 'error') throw new Error(outcome.message);
      seconds[stage] += now() - start;
    };
    await time('marking', others);
    await time('diagnosis', ['diagnosis']);
  });
  await examiner.close();
  rmSync(cacheFolder, { recursive: true });
  const share = Math.round((100 * seconds.diagnosis) / seconds.marking);
  console.log(
    `Marking took ${seconds.marking.toFixed(1)} s, and diagnosis ${seconds.diagnosis.toFixed(1)} s: ${share}% more.`,
  );
}
