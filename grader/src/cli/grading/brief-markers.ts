import { markedColumns } from '../../course/sheets';
import type { Submission } from '../../intake/submission';
import { outFiles } from '../../reports/out-folder';
import { allocate, sampleForSecondMarking } from '../../reports/tutors/allocate';
import { extendCodes } from '../../reports/tutors/anonymous-codes';
import { issueWorksheets, type Script, type Team } from '../../reports/tutors/worksheets';
import type { Places } from './choose-places';
import type { Inputs } from './read-inputs';

/** Shares out the work that people must mark, and issues any sheets that are needed. */
export function briefMarkers(
  { assignment, out }: Places,
  inputs: Inputs,
  submissions: readonly Submission[],
): { team?: Team; newSheets: string[] } {
  if (markedColumns(assignment).length === 0) return { newSheets: [] };
  const { policy } = assignment;
  const received = submissions.filter(({ state }) => state === 'received');
  const names = new Map(received.map(({ id, name }) => [id, name]));
  const codes = policy.anonymous
    ? extendCodes(outFiles(out).codes, inputs.codes, [...names.keys()])
    : undefined;
  const scriptOf = (id: string): Script => ({
    label: codes?.get(id) ?? id,
    name: codes ? '' : (names.get(id) ?? ''),
    rows: inputs.cases.get(id)?.rows ?? [],
    fingerprint: inputs.cases.get(id)?.fingerprint,
  });
  const rowsOf = (id: string): Script['rows'] => scriptOf(id).rows;
  const first = allocate(received, rowsOf, policy);
  const team: Team = {
    first,
    second: sampleForSecondMarking(first, rowsOf, policy),
    scriptOf,
    isIssued: (row) => row.fingerprint !== undefined || row.file.startsWith('markers/'),
  };
  return { team, newSheets: issueWorksheets(outFiles(out).markers, assignment, team) };
}
