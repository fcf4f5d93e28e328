import { distinctFileNames } from '../../basics/file-name';
import { compareText, count, listOf } from '../../basics/words';
import type { Submission } from '../../intake/submission';
import type { Attention, ClassResult } from '../../store/class-result';
import { attachmentFiles } from '../html/documents-view';
import type { ReportFile } from '../../store/run-writer';
import { stamper } from '../stamp';
import { packIndexPage, packStudentPage, type PackEntry } from './pack-pages';
import { packsOf } from './packs';
import { selfNamingFinder } from './self-naming';
import type { TeamWithSheets } from '../../store/worksheets';

/** Where anonymous work gives its author away, by student. */
export function selfNamingIn(
  { assignment }: Pick<ClassResult, 'assignment'>,
  scripts: readonly Submission[],
): Map<string, string[]> {
  if (!assignment.policy.anonymous) return new Map();
  const find = selfNamingFinder(assignment.materials.starter);
  return new Map(
    scripts
      .map((script): [string, string[]] => [script.id, find(script)])
      .filter(([, places]) => places.length > 0),
  );
}

export function anonymityWarnings(
  { assignment }: Pick<ClassResult, 'assignment'>,
  scripts: readonly Submission[],
  selfNaming: ReadonlyMap<string, string[]>,
): Attention[] {
  const pdfs = scripts.filter(
    ({ documents }) => assignment.policy.anonymous && documents.some(({ format }) => format === 'pdf'),
  );
  return [
    ...[...selfNaming].map(([studentId, places]) => ({
      studentId,
      text: `Marking is anonymous, but the work gives their name or id, in ${listOf(places)}.`,
    })),
    ...(pdfs.length > 0
      ? [{ text: `${count(pdfs.length, 'student')} handed in a PDF. Those are not searched for names.` }]
      : []),
  ];
}

/** A folder for each marker that opens offline, with only their own students in it. */
export function* packFiles(
  result: ClassResult,
  scripts: readonly Submission[],
  team: TeamWithSheets,
  selfNaming: ReadonlyMap<string, string[]>,
): Generator<ReportFile> {
  const { assignment } = result;
  const stampOf = stamper(assignment);
  const work = new Map(scripts.map((script) => [script.id, script]));
  const results = new Map(result.students.map((student) => [student.id, student]));
  const pages = distinctFileNames([...team.first.keys()].map((id) => team.workOf(id).label));
  const entryOf = (id: string, isSecondMarking: boolean): PackEntry => {
    const { label, name, fingerprint = '' } = team.workOf(id);
    const { files = {}, documents = [] } = work.get(id) ?? {};
    const criteria = results.get(id)?.mark.criteria ?? [];
    const automatic = criteria.filter(({ kind }) => kind !== 'manual');
    const overrides = criteria.flatMap(({ id: criterion, overridden }) =>
      overridden === undefined ? [] : [{ criterion, marks: overridden }],
    );
    return {
      label,
      name,
      fingerprint,
      files,
      documents,
      isSecondMarking,
      sheet: team.sheetOf(id, isSecondMarking ? 'second' : 'first'),
      overrides,
      page: `${pages.get(label)}.html`,
      evidence: results.get(id)?.evidence,
      automatic: automatic.map(({ title, earned = 0, overridden, outOf }) => ({
        title,
        earned: overridden ?? earned,
        outOf,
      })),
      selfNaming: selfNaming.get(id) ?? [],
    };
  };

  const inOrder = (ids: readonly string[], isSecondMarking: boolean): PackEntry[] =>
    ids.map((id) => entryOf(id, isSecondMarking)).sort((a, b) => compareText(a.label, b.label));

  for (const { marker, folder, first, second } of packsOf(team)) {
    const entries = [...inOrder(first, false), ...inOrder(second, true)];
    for (const [index, entry] of entries.entries()) {
      yield* attachmentFiles(`${folder}/students`, entry.documents);
      const next = entries.at(index + 1)?.page;
      yield {
        path: `${folder}/students/${entry.page}`,
        stamp: stampOf([entry, next]),
        draw: () => packStudentPage(assignment, entry, next),
      };
    }
    yield { path: `${folder}/index.html`, draw: () => packIndexPage(assignment, marker, entries) };
  }
}
