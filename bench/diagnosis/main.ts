import { Command } from 'commander';
import { filesWhere, type Files } from '../../grader/src/basics/files';
import type { Cause } from '../../grader/src/checks/diagnosis/evidence';
import { loadAssignment } from '../../grader/src/checks/load-assignment';
import { wholeNumber } from '../../grader/src/cli/options';
import type { Assignment } from '../../grader/src/course/assignment';
import { kitFolder } from '../../grader/src/course/course-folder';
import { rolesOf } from '../../grader/src/course/file-roles';
import { causesByCost } from '../../grader/src/reports/feedback/costed-causes';
import type { Examiner } from '../../grader/src/runner/examiner';
import { openExaminer } from '../../grader/src/runner/open-examiner';
import { seededRandom, seedFrom } from '../../grader/src/runtimes/seeded-random';
import { printCost } from './cost';
import { SLIP_KINDS, slipsIn, withSlips, type Slip } from './slips';

const ASSIGNMENTS = ['hangman', 'othello', 'code-crusher', 'sheepdog', 'koala-rescue', 'birds'];
/** One submission in this many has two slips. */
const TURNS = SLIP_KINDS.length + 1;

interface Flags {
  readonly assignment?: string;
  readonly size: number;
  readonly seed: number;
  readonly jobs: number;
  readonly list?: boolean;
  readonly cost?: number;
  readonly cpu?: boolean;
}

interface Outcome {
  readonly id: string;
  readonly slips: readonly Slip[];
  readonly causes: readonly Cause[];
}

/** The solution, and each alternative laid over it, with the slips that can go in the files that are its own. */
function rightAnswers({ materials }: Assignment): { files: Files; slips: Slip[] }[] {
  const solution = filesWhere(materials.solution, rolesOf(materials.shape).isProgram);
  return [solution, ...materials.alternatives.map(({ files }) => files)].map((own) => ({
    files: { ...solution, ...own },
    slips: slipsIn(own),
  }));
}

/** The kinds take turns, and so do the right answers. Within those, the choice is by seeded chance. */
function* submissions(
  assignment: Assignment,
  seed: number,
): Generator<{ files: Files; slips: Slip[] }, never> {
  const random = seededRandom(seedFrom(`${assignment.id} ${seed}`));
  const pick = (slips: readonly Slip[]): Slip => slips[Math.floor(random() * slips.length)];
  const answers = rightAnswers(assignment);
  for (let turn = 0; ; turn++) {
    const { files, slips } = answers[(turn + Math.floor(turn / TURNS)) % answers.length];
    const kind = SLIP_KINDS.at(turn % TURNS);
    const first = pick(slips.filter((slip) => kind === undefined || slip.kind === kind));
    if (first === undefined) continue;
    const chosen = kind ? [first] : [first, pick(slips.filter(({ owner }) => owner !== first.owner))];
    yield { files: withSlips(files, chosen), slips: chosen };
  }
}

async function outcomesOf(examiner: Examiner, id: string, { size, seed, list }: Flags): Promise<Outcome[]> {
  const assignment = loadAssignment(kitFolder, id);
  // An endless loop is waited out in every test that meets it, which says nothing about diagnosis.
  const materials = { ...assignment.materials, limits: { ...assignment.materials.limits, cpuSeconds: 0.5 } };
  const stream = submissions(assignment, seed);
  const outcomes: Outcome[] = [];
  while (outcomes.length < size) {
    const batch = Array.from({ length: size - outcomes.length }, () => stream.next().value);
    const examined = batch.map(async ({ files, slips }): Promise<Outcome[]> => {
      const outcome = await examiner.examine(materials, files, { checks: ['diagnosis'] });
      if (outcome.kind === 'error') return (console.error(`${id}: not marked. ${outcome.message}`), []);
      if (outcome.evidence.tests?.every(({ verdict }) => verdict.kind === 'passed')) return [];
      const found = { id, slips, causes: causesByCost(assignment, outcome.evidence) };
      if (list) console.log(describe(found));
      return [found];
    });
    outcomes.push(...(await Promise.all(examined)).flat());
  }
  return outcomes;
}

function firstPlaced({ causes }: Outcome): Cause | undefined {
  return causes.find(({ place }) => place);
}

function isRight(outcome: Outcome): boolean {
  const place = firstPlaced(outcome)?.place;
  return outcome.slips.some(({ file, owner }) => place?.file === file && place.owner === owner);
}

function table(groups: readonly (readonly [string, readonly Outcome[]])[]): void {
  const rows = groups.map(([name, all]) => {
    const right = all.filter(isRight).length;
    return [name, { slips: all.length, right, '%': Math.round((100 * right) / all.length) }];
  });
  console.table(Object.fromEntries(rows));
}

function describe(outcome: Outcome): string {
  const cut = (text: string): string => text.replace(/\s+/g, ' ').slice(0, 50);
  const slips = outcome.slips.map(
    (slip) => `${slip.kind} ${slip.owner}:${slip.line} "${cut(slip.before)}" to "${cut(slip.after)}"`,
  );
  const causes = outcome.causes.map(
    ({ basis, place, tests }) => `${basis} ${place?.owner}:${place?.line} (${tests.length})`,
  );
  return `${isRight(outcome) ? 'right' : 'WRONG'} ${outcome.id} ${slips.join(' and ')}: ${causes.join(', ')}`;
}

async function bench(flags: Flags): Promise<void> {
  if (flags.cost !== undefined) return printCost(flags.cost, flags.jobs, flags.cpu ?? false);
  const ids = flags.assignment?.split(',') ?? ASSIGNMENTS;
  const examiner = await openExaminer({ jobs: flags.jobs });
  const all = (await Promise.all(ids.map((id) => outcomesOf(examiner, id, flags)))).flat();
  await examiner.close();
  const single = all.filter(({ slips }) => slips.length === 1);
  const by = (names: readonly string[], nameOf: (outcome: Outcome) => string): [string, Outcome[]][] =>
    names.map((name) => [name, single.filter((outcome) => nameOf(outcome) === name)]);
  const basisOf = (outcome: Outcome): string => firstPlaced(outcome)?.basis ?? 'no place';
  console.log('How often the first place named is in a faulty function:');
  table([
    ...by(ids, ({ id }) => id),
    ['all single slips', single],
    ['two at once', all.filter(({ slips }) => slips.length === 2)],
  ]);
  table(by(SLIP_KINDS, ({ slips }) => slips[0].kind));
  table(by([...new Set(single.map(basisOf))], basisOf));
}

void new Command('npm run bench:diagnosis --')
  .description('Puts slips into right solutions, and counts how often diagnosis names the faulty function.')
  .option('--assignment <ids>', 'only these, with commas between')
  .option('--size <n>', 'how many failing submissions to make for each assignment', wholeNumber, 40)
  .option('--seed <n>', 'another seed gives other slips', wholeNumber, 1)
  .option('--jobs <n>', 'how many to examine at once', wholeNumber, 2)
  .option('--list', 'print each slip and what was named')
  .option('--cost <n>', "instead, time diagnosis on the marking benchmark's class of this size", wholeNumber)
  .option('--cpu', 'with --cost, count processor time and not the clock (Linux only)')
  .action(bench)
  .parseAsync();
