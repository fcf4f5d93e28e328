import { markedColumns } from '../../course/sheets';
import type { Submission } from '../../intake/submission';
import { outFiles } from '../../store/out-folder';
import { allocate, sampleForSecondMarking } from '../../marking/allocate';
import { extendCodes } from '../../store/anonymous-codes';
import { issueWorksheets, type WorkToMark, type Team, type TeamWithSheets } from '../../store/worksheets';
import type { GradingTarget } from './choose-target';
import type { Inputs } from './read-inputs';

/** Shares out the work that people must mark, and issues any sheets that are needed. */
export function prepareMarkers(
  { assignment, out }: GradingTarget,
  inputs: Inputs,
  submissions: readonly Submission[],
): { team?: TeamWithSheets; newSheets: string[] } {
  const { policy } = assignment;
  const isMarkedByPeople = markedColumns(assignment).length > 0;
  const received = submissions.filter(({ state }) => state === 'received');
  const names = new Map(received.map(({ id, name }) => [id, name]));
  const allCodes = extendCodes(
    out,
    inputs.codes,
    isMarkedByPeople && policy.anonymous ? [...names.keys()] : [],
  );
  if (!isMarkedByPeople) return { newSheets: [] };
  const codes = policy.anonymous ? allCodes : undefined;
  const workOf = (id: string): WorkToMark => ({
    label: codes?.get(id) ?? id,
    name: codes ? '' : (names.get(id) ?? ''),
    rows: inputs.cases.get(id)?.rows ?? [],
    fingerprint: inputs.cases.get(id)?.fingerprint,
  });
  const rowsOf = (id: string): WorkToMark['rows'] => workOf(id).rows;
  const first = allocate(received, rowsOf, policy);
  const team: Team = {
    first,
    second: sampleForSecondMarking(first, rowsOf, policy),
    workOf,
    isIssued: (row) => row.fingerprint !== undefined || row.file.startsWith('markers/'),
  };
  return issueWorksheets(outFiles(out).markers, assignment, team);
}
