import ts from 'typescript';
import { editsWithin, withEdit, type SmallEdit } from '../shared/edits/small-edits';
import { nodesOf, pathOf } from '../shared/static/syntax-tree';
import {
  answerOf,
  asCode,
  lastLineOf,
  linesAround,
  withScenario,
  worthOf,
  type Asking,
  type Candidate,
} from './asking';
import type { InterviewQuestion } from './evidence';
import type { Trial } from './explore';
import { placeOf, type FunctionWithBody, type Work } from './work';

const KINDS: readonly SmallEdit['kind'][] = ['operator', 'number', 'statement', 'negation'];
const MOST_EDITS_OF_A_FUNCTION = 3;
const MOST_SCENARIOS_FOR_AN_EDIT = 12;
const LONGEST_LINE = 120;

/** Says what the change is, if it fits on one line. */
function supposing({ text }: ts.SourceFile, edit: SmallEdit): string | undefined {
  const [before, after] = [text, withEdit(text, edit)].map((one) =>
    one.split('\n', edit.line)[edit.line - 1].trim(),
  );
  if (edit.before.includes('\n') || after.length > LONGEST_LINE) return undefined;
  if (edit.kind !== 'statement') return `Suppose that line ${edit.line} were:\n\n${asCode([after])}`;
  return before === edit.before ? `Suppose that line ${edit.line} were removed.` : undefined;
}

/** The student's own statement that an edit is directly in. */
function statementOf(about: FunctionWithBody, { start }: SmallEdit, work: Work): ts.Node | undefined {
  const holders = [...nodesOf(about.body)].filter((node) => node.getStart() <= start && start < node.end);
  const statement = holders.findLast((node) => ts.isStatement(node) && !ts.isBlock(node)) ?? holders[0];
  return statement && work.isOwn(statement) ? statement : undefined;
}

async function confirm(
  { work, runner }: Asking,
  about: FunctionWithBody,
  edit: SmallEdit,
  trials: readonly Trial[],
): Promise<InterviewQuestion | undefined> {
  const change = { file: pathOf(about.getSourceFile()), edit };
  const changed = await runner.run(
    trials.map(({ scenario }) => scenario),
    change,
  );
  const { scenario } =
    trials.find(({ seen }, index) => {
      const answer = changed[index] && answerOf(changed[index], work);
      return answer !== undefined && answer !== answerOf(seen, work);
    }) ?? {};
  if (scenario === undefined) return undefined;
  const runs = [await runner.settle(scenario), await runner.settle(scenario, change)];
  const [before, after] = runs.map((run) => run && answerOf(run, work));
  if (before === undefined || after === undefined || before === after) return undefined;
  const words = `Which behaviour would break? Say what ${lastLineOf(scenario)} gives now, and what it would give then.`;
  return {
    kind: 'change',
    question: `${supposing(about.getSourceFile(), edit)}\n\n${withScenario(words, scenario)}`,
    ...linesAround(about, edit.line),
    answer: `Now: ${before}\nThen: ${after}`,
  };
}

/** "Which behaviour breaks if this line changes?" */
export function* changeCandidates(asking: Asking): Generator<Candidate> {
  const { work, chance } = asking;
  const answered = asking.trials.filter(({ seen }) => answerOf(seen, work) !== undefined);
  const ranked = chance.ranked(answered, (trial) => worthOf(trial, work), 3);
  const targets = new Set(ranked.map(({ scenario }) => scenario.target.node as FunctionWithBody));
  for (const about of chance.ranked([...targets])) {
    const direct = ranked.filter(({ scenario }) => scenario.target.node === about);
    const edits = editsWithin(about.body).filter(({ kind }) => KINDS.includes(kind));
    let left = MOST_EDITS_OF_A_FUNCTION;
    // Turning a condition round breaks nearly everything, which leaves little to think about.
    for (const edit of chance.ranked(edits, ({ kind }) => (kind === 'negation' ? -1 : 0))) {
      const statement = statementOf(about, edit, work);
      const reaching = statement ? direct.filter(({ seen }) => seen.places.includes(placeOf(statement))) : [];
      if (reaching.length === 0 || supposing(about.getSourceFile(), edit) === undefined) continue;
      const trials = reaching.slice(0, MOST_SCENARIOS_FOR_AN_EDIT);
      yield { about, confirm: () => confirm(asking, about, edit, trials) };
      if (--left === 0) break;
    }
  }
}
