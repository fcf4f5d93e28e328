import { isFolder } from '../../basics/folders';
import { readExtensions, type Extension } from '../../course/extensions';
import { InputError } from '../../basics/input-error';
import { readOverrides } from '../../course/overrides';
import { markedColumns, readSheets, sheetFiles, type SheetRow } from '../../course/sheets';
import { readClass, type Intake, type IntakeOptions } from '../../intake/read-class';
import { LMS_FORMATS } from '../../lms/list';
import { DeskBook } from '../../marking/desk/desk-book';
import { unusedAtDesk } from '../../marking/desk/unused';
import { gatherCases } from '../../marking/gather-cases';
import { isOnTime } from '../../marking/lateness';
import type { Case } from '../../marking/mark-student';
import { looseId, StudentDirectory } from '../../marking/student-directory';
import { readDeskEntries } from '../../store/desk/desk-file';
import { fileFingerprint, workFingerprint } from '../../store/fingerprints';
import { outFiles } from '../../store/out-folder';
import type { ResultsHead } from '../../store/results-file';
import { storedPath } from '../../store/run-record';
import { isCode, readCodes, type Codes } from '../../store/anonymous-codes';
import { isWithin, shownPath } from '../../basics/paths';
import type { GradingTarget } from './choose-target';
import type { CheckedOptions } from './grade-options';
import type { LastRun } from './last-run';

/** Everything that people supplied, read and checked before any student's code runs. */
export interface Inputs {
  readonly intake: Intake;
  readonly cases: ReadonlyMap<string, Case>;
  /** The same, without what was done at the desk. */
  readonly tableCases: ReadonlyMap<string, Case>;
  readonly desk: DeskBook;
  /** The ids that `--student` names. */
  readonly chosen?: ReadonlySet<string>;
  readonly codes: Codes;
  readonly tables: ResultsHead['tables'];
  readonly warnings: readonly string[];
}

/** A sheet in `markers/` goes by the same name wherever the reports are. */
function sheetName(out: string, file: string): string {
  return isWithin(outFiles(out).markers, file) ? storedPath(out, file) : shownPath(file);
}

export function tableRead(out: string, file: string): ResultsHead['tables'][number] {
  return { file: storedPath(out, file), fingerprint: fileFingerprint(file) };
}

/** With no copy to restore them from, lost codes stop the run: new ones would cut every worksheet off from its students. */
function requireCodes(
  out: string,
  { byId }: Codes,
  rows: readonly SheetRow[],
  { head, standings }: LastRun,
): void {
  const wereGiven = head?.assignment.policy.anonymous && markedColumns(head.assignment).length > 0;
  const lacking = [...standings.values()].find(
    ({ id, status }) => wereGiven && (status === 'pending' || status === 'graded') && !byId.has(id),
  );
  const orphan = rows.find(({ student }) => byId.size === 0 && isCode(student));
  const what = lacking
    ? `the code of ${lacking.id}`
    : orphan && `the code ${orphan.student} of ${orphan.file}`;
  if (what === undefined) return;
  const why = `${what} is missing, so this file has been lost or cut short. Restore it from a backup: the worksheets mean nothing without it.`;
  throw InputError.at(shownPath(outFiles(out).codes), undefined, why);
}

function allSheets(out: string, options: CheckedOptions): string[] {
  const { markers } = outFiles(out);
  const places = [...(isFolder(markers) ? [markers] : []), ...(options.manual ?? [])];
  return [...new Set(places.flatMap(sheetFiles))];
}

function onTimeTest(
  { assignment: { policy } }: GradingTarget,
  extensions: readonly Extension[],
): IntakeOptions['isOnTime'] {
  if (policy.attempt === 'latest') return undefined;
  const byId = new Map(extensions.map((extension) => [looseId(extension.student), extension]));
  return ({ id, aliases }, time) =>
    isOnTime(time, [id, ...aliases].map((name) => byId.get(looseId(name))).find(Boolean), policy);
}

function timingWarnings({ assignment: { policy } }: GradingTarget, { submissions }: Intake): string[] {
  if (policy.deadline === undefined || policy.late === undefined) return [];
  const received = submissions.filter(({ state }) => state === 'received');
  const untimed = received.filter(
    ({ submittedAt, flaggedLate }) => submittedAt === undefined && flaggedLate === undefined,
  );
  if (untimed.length === 0) return [];
  const who =
    untimed.length === received.length
      ? 'any work'
      : `${untimed.length} of the submissions (such as ${untimed[0].id})`;
  return [
    `Nothing says when ${who} came, so it counts as on time. A submitted_at column in --roster would say.`,
  ];
}

export async function readInputs(
  places: GradingTarget,
  options: CheckedOptions,
  lastRun: LastRun,
): Promise<Inputs> {
  const { assignment, out } = places;
  const { roster, replacements, overrides: overridesFile, extensions: extensionsFile } = options;
  const sheetPaths = allSheets(out, options);
  const tables = [...sheetPaths, roster, overridesFile, extensionsFile]
    .filter((file) => file !== undefined)
    .map((file) => tableRead(out, file));

  const sheets = readSheets(sheetPaths, assignment, (file) => sheetName(out, file));
  const overrides = overridesFile ? readOverrides(overridesFile, assignment, shownPath(overridesFile)) : [];
  const extensions = extensionsFile
    ? readExtensions(extensionsFile, assignment.policy, shownPath(extensionsFile))
    : [];
  const counted = options.without?.includes('desk') ? 0 : lastRun.head?.deskEntries;
  const desk = new DeskBook(assignment, readDeskEntries(out, counted));
  const atDesk = [...desk.students].flatMap((id) => desk.extensionOf(id) ?? []);
  const codes = readCodes(out);
  if (!codes.hasCopy) requireCodes(out, codes, sheets.rows, lastRun);
  const intake = await readClass(places.submissions, assignment, {
    formats: LMS_FORMATS,
    roster,
    replacements,
    isOnTime: onTimeTest(places, [...atDesk, ...extensions]),
  });

  // With `student`, those of the last run stay in the reports even if they are not in this download.
  const directory = new StudentDirectory(
    [...intake.submissions, ...lastRun.kept].map(({ id, aliases }) => ({
      id,
      aliases: [...aliases, codes.byId.get(id) ?? ''],
    })),
  );
  const { cases: tableCases, warnings } = gatherCases(
    intake.submissions,
    { sheets: sheets.rows, overrides, extensions },
    directory,
    (work) => workFingerprint(assignment, work),
  );
  const cases = new Map([...tableCases].map(([id, facts]) => [id, desk.addTo(facts, id)]));
  const chosen = options.student?.map((typed) => {
    const id = directory.find(typed);
    if (id === undefined) throw new InputError(`--student: ${directory.unknown(typed)}`);
    if (!cases.has(id)) throw new InputError(`--student: "${id}" is not among these submissions.`);
    return id;
  });
  return {
    intake,
    cases,
    tableCases,
    desk,
    codes,
    tables,
    chosen: chosen && new Set(chosen),
    warnings: [
      ...(codes.someLost ? ['anonymous-codes.csv had lost codes, and has been restored from its copy.'] : []),
      ...intake.warnings,
      ...sheets.warnings,
      ...warnings,
      ...unusedAtDesk(desk, assignment, (id) => directory.find(id) === id),
      ...timingWarnings(places, intake),
    ],
  };
}
