import { oneLine } from '../../basics/terminal-text';
import { compareText, count } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { emptyTiers } from '../../marking/check-scheme';
import { markSubmission } from '../../marking/mark-submission';
import { changesSince } from '../../store/changes';
import type { ClassResult, StudentResult } from '../../store/class-result';
import { courseFingerprints, fileFingerprint } from '../../store/fingerprints';
import { claimOutFolder, outFiles } from '../../store/out-folder';
import { movedSinceRelease } from '../../store/releases';
import type { ResultsHead } from '../../store/results-file';
import { attentionIn, summaryOf } from '../../reports/summary';
import type { Team } from '../../store/worksheets';
import type { Outcome } from '../../runner/examiner';
import { describeLayers, type Layers } from '../../sandbox/layers';
import { briefMarkers } from './brief-markers';
import { chooseTarget, type GradingTarget } from './choose-target';
import { examineClass } from './examine-class';
import type { GradeOptions, GradeServices } from './grade-options';
import { Interruption } from '../../cli/interruption';
import { outOfDate, outOfDateWarnings } from './kept-results';
import { droppedOptionWarnings, optionsGiven, readLastRun } from './last-run';
import { readInputs, sheetName, type Inputs } from './read-inputs';
import { writeReports } from './write-reports';

interface Examined {
  readonly layers: Layers;
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

async function examine(
  target: GradingTarget,
  submissions: readonly Submission[],
  options: GradeOptions,
  { openExaminer, output }: GradeServices,
  interruption: Interruption,
): Promise<Examined> {
  const { jobs, queue, requireSandbox, cache = true } = options;
  const examiner = await openExaminer({
    jobs,
    queue,
    requireSandbox,
    cacheFolder: cache ? outFiles(target.out).cache : undefined,
  });
  interruption.cleanUp = () => examiner.close();
  try {
    output.write(
      `Grading ${count(submissions.length, 'student')} for ${oneLine(target.assignment.title)}.\n`,
    );
    output.write(`${describeLayers(examiner.layers).join('\n')}\n`);
    return {
      layers: examiner.layers,
      outcomes: await examineClass(examiner, target.assignment, submissions, output),
    };
  } finally {
    await examiner.close();
    interruption.cleanUp = () => Promise.resolve();
    await interruption.checkpoint();
  }
}

function markClass(
  { assignment }: GradingTarget,
  submissions: readonly Submission[],
  inputs: Inputs,
  { outcomes }: Examined,
  team?: Team,
): StudentResult[] {
  const course = courseFingerprints(assignment);
  return submissions.map((submission) => {
    const { id, name, aliases, submittedAt, notes, reason } = submission;
    const facts = inputs.cases.get(id) ?? { rows: [], overrides: [] };
    return {
      ...{ id, name, aliases, submittedAt },
      marker: team?.first.get(id) || undefined,
      fingerprints: { work: facts.fingerprint ?? '', ...course },
      remarks: reason === undefined ? notes : [reason, ...notes],
      ...markSubmission(assignment, submission, facts, outcomes.get(id)),
    };
  });
}

async function run(
  options: GradeOptions,
  services: GradeServices,
  interruption: Interruption,
): Promise<number> {
  const target = await chooseTarget(options);
  const { assignment, out } = target;
  const lastRun = readLastRun(target, options);
  const inputs = await readInputs(target, options, lastRun.kept);
  const submissions = inputs.intake.submissions.filter(({ id }) => inputs.chosen?.has(id) ?? true);
  const examined = await examine(target, submissions, options, services, interruption);

  claimOutFolder(out, assignment);
  // A student whose last result is kept goes to a marker only if that result is of the work that is here now.
  const isAsMarked = ({ id }: Submission): boolean =>
    (inputs.chosen?.has(id) ?? true) ||
    lastRun.standings.get(id)?.fingerprints.work === inputs.cases.get(id)?.fingerprint;
  const scripts = inputs.intake.submissions.filter(isAsMarked);
  const { team, newSheets } = briefMarkers(target, inputs, scripts);
  const marked = markClass(target, submissions, inputs, examined, team);
  const kept = lastRun.kept.filter(({ id }) => !inputs.chosen?.has(id));
  const behind = outOfDate(assignment, kept, inputs);
  const students = [...marked, ...kept].sort((a, b) => compareText(a.id, b.id));
  const warnings = [
    ...emptyTiers(assignment),
    ...droppedOptionWarnings(lastRun, options),
    ...outOfDateWarnings(behind),
    ...inputs.warnings,
  ];
  const attention = [...movedSinceRelease(lastRun.releases, students), ...attentionIn(students, warnings)];
  const result: ClassResult = { assignment, students, attention };
  const changes = lastRun.head && changesSince(lastRun.standings, result.students);

  const { id, title, variants, total, scheme, policy } = assignment;
  const head: ResultsHead = {
    assignment: { id, title, variants, total, scheme, policy },
    fingerprints: courseFingerprints(assignment),
    sandbox: examined.layers,
    outOfDate: behind,
    options: [
      ...new Set([...(inputs.chosen ? (lastRun.head?.options ?? []) : []), ...optionsGiven(options)]),
    ],
    tables: [
      ...inputs.tables,
      ...newSheets.map((file) => ({ file: sheetName(out, file), fingerprint: fileFingerprint(file) })),
    ].sort((a, b) => compareText(a.file, b.file)),
  };
  const written = await writeReports({
    out,
    options,
    inputs,
    lastRun,
    head,
    result,
    changes,
    team,
    scripts,
    newSheets,
  });
  const paragraphs = [...summaryOf(written.result, changes), written.lines];
  services.output.write(paragraphs.map((lines) => `\n${lines.join('\n')}\n`).join(''));
  const ungraded = marked.some(({ mark }) => mark.status === 'error' || mark.status === 'unreadable');
  return written.status || (ungraded ? 1 : 0);
}

/** Reads, examines, marks and reports on a class. It gives the exit status. */
export async function gradeClass(options: GradeOptions, services: GradeServices): Promise<number> {
  const interruption = new Interruption();
  try {
    return await run(options, services, interruption);
  } finally {
    interruption.release();
  }
}
