import path from 'node:path';
import { buildDigest } from '../../basics/built';
import { compareText } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { passedOverIn } from '../../course/passed-over';
import { emptyTiers } from '../../marking/check-scheme';
import { togetherMarks } from '../../marking/together';
import { openExaminer } from '../../runner/open-examiner';
import { changesSince } from '../../store/changes';
import { assignmentFingerprint, courseFingerprints, isSameWork } from '../../store/fingerprints';
import { withLock } from '../../store/lock';
import { claimOutFolder, outFiles } from '../../store/out-folder';
import { movedSinceRelease } from '../../store/releases';
import type { ResultsHead } from '../../store/results-file';
import { beginRun, finishRun } from '../../store/run-record';
import { checkOptions } from '../options';
import { studentMark } from '../student-mark';
import { attentionIn } from './attention';
import { prepareMarkers } from './prepare-markers';
import { chooseTarget, type GradingTarget } from './choose-target';
import { examineClass } from './examine-class';
import { gradeSchema, type CheckedOptions, type GradeOptions } from './grade-options';
import type { GradeResult } from './grade-result';
import { holdsOnlySome, outOfDate, outOfDateWarnings } from './kept-results';
import { callOf, droppedWarning, optionsGiven, withLastCall } from './last-call';
import { readLastRun } from './last-run';
import { markClass } from './mark-class';
import { readInputs, tableRead } from './read-inputs';
import { writeReports } from './write-reports';
import { forgeableLibraries } from '../../checks/tests/forgeable-libraries';

interface Request {
  readonly target: GradingTarget;
  /** As they were given. */
  readonly given: CheckedOptions;
  /** With the last call's, if `again` is set. */
  readonly options: CheckedOptions;
  readonly open: typeof openExaminer;
}

async function run({ target, given, options, open }: Request, requireLock: () => void): Promise<GradeResult> {
  const { assignment, out } = target;
  const files = outFiles(out);
  const lastRun = readLastRun(target, options);
  const inputs = await readInputs(target, options, lastRun);
  const isChosen = ({ id }: { id: string }): boolean => inputs.chosen?.has(id) ?? true;
  const submissions = inputs.intake.submissions.filter(isChosen);
  const kept = lastRun.kept.filter((student) => !isChosen(student));
  // `again` goes back to the whole class, unless that would lose students who are not in these submissions.
  const student = holdsOnlySome(inputs, kept) ? options.student : undefined;
  const call = callOf(target, given, { ...options, student }, lastRun.head);

  const queueWarnings: string[] = [];
  const examiner = await open({
    jobs: options.jobs,
    queue: options.queue,
    requireSandbox: options.requireSandbox,
    uncontained: options.uncontained,
    warn: (text) => queueWarnings.push(text),
    cacheFolder: options.cache === false ? undefined : files.cache,
  });
  const outcomes = await examineClass(examiner, assignment, submissions, options, () => {
    claimOutFolder(out, assignment);
    beginRun(out, call);
  });
  options.onProgress?.({ kind: 'writing' });
  options.signal?.throwIfAborted();
  requireLock();

  // A student whose last result is kept goes to a marker only if that result is of the work that is here now.
  const isAsMarked = ({ id }: Submission): boolean =>
    isChosen({ id }) ||
    isSameWork(lastRun.standings.get(id)?.fingerprints.work, inputs.cases.get(id)?.fingerprint);
  const scripts = inputs.intake.submissions.filter(isAsMarked);
  const { team, newSheets } = prepareMarkers(target, inputs, scripts);
  const marked = markClass(assignment, submissions, inputs.cases, outcomes, team?.first);
  const behind = outOfDate(assignment, kept, inputs, lastRun.keptCopies);
  const students = [...marked, ...kept].sort((a, b) => compareText(a.id, b.id));
  const forgeable = forgeableLibraries(assignment.materials);
  const warnings = [
    ...emptyTiers(assignment),
    ...forgeable.map(({ text }) => text),
    ...passedOverIn(assignment).map(({ message }) => message),
    ...(call.dropped.length > 0 ? [droppedWarning(call.dropped, 'this one does')] : []),
    ...outOfDateWarnings(behind),
    ...inputs.warnings,
    ...queueWarnings,
  ];
  const attention = [...movedSinceRelease(lastRun.releases, students), ...attentionIn(students, warnings)];
  const changes = lastRun.head && changesSince(lastRun.standings, students);

  const { id, title, variants, total, scheme, policy } = assignment;
  const tables = [...inputs.tables, ...newSheets.map((file) => tableRead(out, file))];
  const head: ResultsHead = {
    assignment: { id, title, variants, total, scheme, policy },
    fingerprints: courseFingerprints(assignment),
    sandbox: examiner.layers,
    together: togetherMarks(assignment, students),
    forgeable: forgeable.length > 0 ? forgeable : undefined,
    outOfDate: behind,
    options: optionsGiven(options),
    dropped: call.dropped.map(({ option }) => option),
    deskEntries: inputs.desk.last || undefined,
    tables: tables.sort((a, b) => compareText(a.file, b.file)),
  };
  const result = { assignment, students, attention };
  const written = await writeReports({ out, options, inputs, lastRun, head, result, changes, team, scripts });
  requireLock();
  finishRun(out, {
    ...call,
    course: { build: buildDigest(), fingerprint: assignmentFingerprint(assignment) },
    failures: written.failures.map(({ text }) => text),
    files: written.files,
  });
  return {
    assignment: { id, title, total },
    out,
    students: students.map((each) => ({ ...studentMark(each), kept: !isChosen(each) })),
    attention: written.attention,
    changes,
    failures: written.failures.map(({ error }) => error),
    remarks: written.remarks,
    together: head.together,
    forgeable: head.forgeable,
    files: {
      marks: files.marks,
      classReport: path.join(out, 'index.html'),
      feedback: files.feedback,
      packs: team && files.packs,
      newWorksheets: newSheets,
    },
  };
}

/** Reads, examines, marks and reports on a class, as the output folder's only writer. */
export async function gradeClass(unchecked: GradeOptions, open = openExaminer): Promise<GradeResult> {
  const given = checkOptions('grade', gradeSchema, unchecked);
  const { signal, onProgress } = given;
  signal?.throwIfAborted();
  const options = given.again ? withLastCall(given) : given;
  const target = await chooseTarget(options);
  const onWait = (pid: number): void => onProgress?.({ kind: 'waiting', out: target.out, pid });
  return withLock(target.out, { signal, onWait }, (requireLock) =>
    run({ target, given, options, open }, requireLock),
  );
}
