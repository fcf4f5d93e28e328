import path from 'node:path';
import { compareText } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import { passedOverIn } from '../../course/passed-over';
import { emptyTiers } from '../../marking/check-scheme';
import { changesSince } from '../../store/changes';
import type { ClassResult } from '../../store/class-result';
import { courseFingerprints, fileFingerprint } from '../../store/fingerprints';
import { claimOutFolder, outFiles } from '../../store/out-folder';
import { movedSinceRelease } from '../../store/releases';
import type { ResultsHead } from '../../store/results-file';
import { openExaminer } from '../../runner/open-examiner';
import { checkOptions } from '../options';
import { studentMark } from '../student-mark';
import { attentionIn } from './attention';
import { briefMarkers } from './brief-markers';
import { chooseTarget } from './choose-target';
import { examineClass } from './examine-class';
import { gradeSchema, type GradeOptions } from './grade-options';
import type { GradeResult } from './grade-result';
import { outOfDate, outOfDateWarnings } from './kept-results';
import { droppedOptionWarnings, optionsGiven, readLastRun } from './last-run';
import { markClass } from './mark-class';
import { readInputs, sheetName } from './read-inputs';
import { writeReports } from './write-reports';

/** Reads, examines, marks and reports on a class. */
export async function gradeClass(given: GradeOptions, open = openExaminer): Promise<GradeResult> {
  const options = checkOptions('grade', gradeSchema, given);
  options.signal?.throwIfAborted();
  const target = await chooseTarget(options);
  const { assignment, out } = target;
  const lastRun = readLastRun(target, options);
  const inputs = await readInputs(target, options, lastRun.kept);
  const submissions = inputs.intake.submissions.filter(({ id }) => inputs.chosen?.has(id) ?? true);
  const { jobs, queue, requireSandbox, cache = true } = options;
  const files = outFiles(out);
  const queueWarnings: string[] = [];
  const examiner = await open({
    jobs,
    queue,
    requireSandbox,
    warn: (text) => queueWarnings.push(text),
    cacheFolder: cache ? files.cache : undefined,
  });
  const outcomes = await examineClass(examiner, assignment, submissions, options);
  options.onProgress?.({ kind: 'writing' });

  claimOutFolder(out, assignment);
  // A student whose last result is kept goes to a marker only if that result is of the work that is here now.
  const isAsMarked = ({ id }: Submission): boolean =>
    (inputs.chosen?.has(id) ?? true) ||
    lastRun.standings.get(id)?.fingerprints.work === inputs.cases.get(id)?.fingerprint;
  const scripts = inputs.intake.submissions.filter(isAsMarked);
  const { team, newSheets } = briefMarkers(target, inputs, scripts);
  const marked = markClass(assignment, submissions, inputs.cases, outcomes, team?.first);
  const kept = lastRun.kept.filter(({ id }) => !inputs.chosen?.has(id));
  const behind = outOfDate(assignment, kept, inputs);
  const students = [...marked, ...kept].sort((a, b) => compareText(a.id, b.id));
  const warnings = [
    ...emptyTiers(assignment),
    ...passedOverIn(assignment).map(({ message }) => message),
    ...droppedOptionWarnings(lastRun, options),
    ...outOfDateWarnings(behind),
    ...inputs.warnings,
    ...queueWarnings,
  ];
  const attention = [...movedSinceRelease(lastRun.releases, students), ...attentionIn(students, warnings)];
  const result: ClassResult = { assignment, students, attention };
  const changes = lastRun.head && changesSince(lastRun.standings, result.students);

  const { id, title, variants, total, scheme, policy } = assignment;
  const head: ResultsHead = {
    assignment: { id, title, variants, total, scheme, policy },
    fingerprints: courseFingerprints(assignment),
    sandbox: examiner.layers,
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
  return {
    assignment: { id, title, total },
    out,
    students: students.map((student) => ({
      ...studentMark(student),
      kept: inputs.chosen?.has(student.id) === false,
    })),
    attention: written.result.attention,
    changes,
    failures: written.failures,
    remarks: written.remarks,
    files: {
      marks: files.marks,
      classReport: path.join(out, 'index.html'),
      feedback: files.feedback,
      packs: team && files.packs,
      newWorksheets: newSheets,
    },
  };
}
