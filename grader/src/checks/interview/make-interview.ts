import type ts from 'typescript';
import { filesWhere, type Files } from '../../basics/files';
import { count } from '../../basics/words';
import type { Materials } from '../../course/assignment';
import { rolesOf } from '../../course/file-roles';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import { readWithinLimits } from '../shared/static/syntax-tree';
import { typeLibrary } from '../shared/static/type-library';
import type { Asking, Candidate } from './asking';
import { callCandidates } from './call-questions';
import { callablesOf } from './callables';
import { Chance } from './chance';
import { changeCandidates } from './change-questions';
import type { Interview, InterviewQuestion } from './evidence';
import { explore, type Exploration } from './explore';
import { Inputs } from './inputs';
import { Literals } from './literals';
import { loopCandidates } from './loop-questions';
import { ScenarioRunner } from './runner';
import { Work } from './work';

const LARGEST_PROGRAM = 400_000;
/** How many candidates of each kind are run, for each question that is wanted. */
const TRIES_A_QUESTION = 4;

/** The candidates of one kind, best first. */
class Waiting {
  constructor(
    private candidates: readonly Candidate[],
    private tries: number,
  ) {}

  /** The first that stands, of those about other functions than these. No function is asked about twice in one way. */
  async next(
    passedOver: ReadonlySet<ts.Node>,
  ): Promise<{ about: ts.Node; question: InterviewQuestion } | undefined> {
    for (const candidate of this.candidates.filter(({ about }) => !passedOver.has(about))) {
      if (this.tries-- <= 0) break;
      const [about, question] = [candidate.about, await candidate.confirm()];
      this.candidates = this.candidates.filter((one) => (question ? one.about !== about : one !== candidate));
      if (question) return { about, question };
    }
    return undefined;
  }
}

/** Takes the kinds in turn. A question is about a new function wherever its kind has one left. */
async function choose(asking: Asking, wanted: number): Promise<InterviewQuestion[]> {
  const turns = [callCandidates, loopCandidates, changeCandidates].map(
    (candidatesOf) => new Waiting([...candidatesOf(asking)], wanted * TRIES_A_QUESTION),
  );
  const questions: InterviewQuestion[] = [];
  const asked = new Set<ts.Node>();
  for (const kind of turns) {
    const found = (await kind.next(asked)) ?? (await kind.next(new Set()));
    if (found === undefined) continue;
    if (questions.push(found.question) === wanted) break;
    asked.add(found.about);
    turns.push(kind);
  }
  return questions;
}

function whatCannotLoad({ work, runner }: Exploration): string | undefined {
  const { project, trees } = work;
  const unparsed = project.syntaxFaults(project.dialect.roles.isSource).find(({ file }) => !trees.has(file));
  if (unparsed) return `${unparsed.file} cannot load. It has a syntax error on line ${unparsed.line}.`;
  const [unloadable] = runner.unloadable;
  return unloadable && `${unloadable[0]} cannot load. ${unloadable[1]}`;
}

function whyNoMore({ work, runner }: Exploration, made: number): string {
  if (runner.hasGivenUp) return 'The code kept running out of time or memory.';
  if (work.ownFunctions.size === 0) return 'The work has no function but stubs and provided code.';
  return `Nothing ${made > 0 ? 'else ' : ''}in the student's own code gave a short, steady answer for small inputs.`;
}

/** Questions about a student's own code. The code is their only seed, so they are the same in every run. */
export async function makeInterview(
  materials: Materials,
  files: Files,
  sandboxes: SandboxPool,
): Promise<Interview> {
  const source = Object.entries(filesWhere(files, rolesOf(materials.shape).isProgram)).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const seed = JSON.stringify(source);
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const prepare = (): Exploration => {
    const chance = new Chance(seed);
    const work = new Work(materials, files);
    const literals = new Literals(work);
    const callables = callablesOf(work, literals);
    const runner = new ScenarioRunner(materials, files, work, slot);
    return { work, callables, runner, chance, inputs: new Inputs(literals, chance) };
  };
  // Reading the library is never the student's time.
  typeLibrary();
  const exploration = seed.length <= LARGEST_PROGRAM ? readWithinLimits(prepare).value : undefined;
  if (exploration === undefined)
    return { questions: [], note: 'There are no questions. The code is too large to read.' };
  const wanted = materials.interviewQuestions ?? 0;
  const questions = await choose({ ...exploration, trials: await explore(exploration) }, wanted);
  const made = questions.length;
  const fault = whatCannotLoad(exploration);
  if (made === wanted) return fault === undefined ? { questions } : { questions, note: fault };
  const lack = made === 0 ? 'There are no questions.' : `Only ${count(made, 'question')} could be made.`;
  return { questions, note: `${lack} ${fault ?? whyNoMore(exploration, made)}` };
}
