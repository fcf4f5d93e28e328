import { unzipSync } from 'fflate';
import { slipWords } from '../../../starter/shared/slips/slip';
import { readBytes } from '../basics/text';
import { count, listOf } from '../basics/words';
import type { OwnTestResult, SourceLine } from '../checks/evidence';
import { rolesOf } from '../course/file-roles';
import { layoutOf } from '../intake/work/expected';
import { type Item, TreeBuilder } from '../intake/archives/tree';
import { LIMITS } from '../intake/limits';
import { readWork } from '../intake/read-work';
import type { Examiner } from '../runner/examiner';
import { wholeReport } from './check';
import { checkRows } from './checks-view';
import { passed } from './progress';
import { type Report, titleOf } from './progress-view';
import { markedFiles, type StudentProject } from './project';

/** What `pack` has warned of already, and what costs nothing by itself. */
const NOT_LOSSES = ['Imports', 'Not running', 'Game rules', 'Your tests', 'Open choices'];

function causeOf({ slip, verdict }: OwnTestResult): string {
  const placed = (at: SourceLine | undefined): string => (at ? ` (${at.file}:${at.line})` : '');
  if (slip)
    return ` ${slip.isSuspect ? 'Likely cause' : 'Cause'}: ${slipWords(slip).title}${placed(slip.at)}.`;
  if (verdict.kind === 'stopped') return ' It was stopped at a limit.';
  return verdict.kind === 'failed' && verdict.cause !== 'wrong-result'
    ? ` ${verdict.message.split('\n')[0]}${placed(verdict.at)}`
    : '';
}

function testLosses({ steps, evidence, breaches }: Report): string[] {
  const tests = evidence.coverage?.tests ?? [];
  const unloaded = tests.filter(({ titles }) => titles.length === 0);
  const blocked = unloaded.find(({ given }) => given);
  if (blocked)
    return [`No test in ${blocked.file} can even start, so the work could score 0.${causeOf(blocked)}`];
  const unwritten = steps.filter(({ state }) => state === 'not started').map(({ name }) => name);
  return [
    ...(unwritten.length > 0 ? [`${listOf(unwritten)} would earn nothing.`] : []),
    ...steps.flatMap(({ name, state, tests: ofStep }) => {
      const failures = ofStep.filter((test) => !passed(test));
      if (state !== 'failing') return [];
      if (failures.length === 0) return [`${name} is not finished.`];
      const telling = failures.find(({ slip }) => slip) ?? failures[0];
      return [
        `${name} fails ${failures.length} of ${count(ofStep.length, 'public test')}.${causeOf(telling)}`,
      ];
    }),
    ...breaches.map(
      (test) =>
        `${test.verdict.kind === 'failed' ? test.verdict.message.split('\n')[0] : ''}${causeOf(test)}`,
    ),
    ...unloaded.map((test) => `${test.file} does not load, so its tests count for nothing.${causeOf(test)}`),
  ];
}

function ownTestLosses({ brief: { materials }, evidence }: Report): string[] {
  if (!materials.checks.includes('coverage') && !materials.checks.includes('mutants')) return [];
  const own = (evidence.coverage?.tests ?? []).filter(({ given, titles }) => !given && titles.length > 0);
  const failing = own.filter((test) => !passed(test));
  const assumed = materials.checks.includes('mutants') ? (evidence.practice?.assumptions ?? []) : [];
  return [
    ...(own.length === 0
      ? ['No test of your own ran. Public tests earn nothing, and nor do copies of them.']
      : []),
    ...(failing.length > 0
      ? [
          `${failing.length} of your own tests ${failing.length === 1 ? 'fails' : 'fail'}, such as "${titleOf(failing[0])}".`,
        ]
      : []),
    ...assumed.map(
      ({ test, what }) =>
        `"${titleOf(test)}" in ${test.file} assumes ${what}, so it would not count for catching faults.`,
    ),
  ];
}

/** What in a report would lose marks, each as a sentence. */
function lossesIn(report: Report): string[] {
  const { scheme, materials } = report.brief;
  const isMarked = (label: string): boolean =>
    label !== 'Types' || scheme.some(({ kind }) => kind === 'types');
  const rows = checkRows(report, '').filter(
    ({ label, isGood }) => isGood === false && !NOT_LOSSES.includes(label) && isMarked(label),
  );
  return [
    ...report.evidence.syntax.slice(0, 1).map(({ file, line }) => `${file}:${line} has a syntax error.`),
    ...testLosses(report),
    ...rows.map(
      ({ label, summary, details }) =>
        `${label}: ${summary.replace(/\.$/, '')}.${label === 'Structure' && details[0]?.startsWith('Until') ? ` ${details[0]}` : ''}`,
    ),
    ...(materials.together?.length && report.evidence.coverage?.tests.length === 0
      ? []
      : ownTestLosses(report)),
  ];
}

/** A handout does without the readers of every kind of archive, since it meets only its own zip. */
function itemsIn(zip: string): readonly Item[] {
  const tree = new TreeBuilder(LIMITS.entries);
  for (const [file, bytes] of Object.entries(unzipSync(readBytes(zip))))
    tree.add(file, (name) => ({
      kind: 'file',
      name,
      size: bytes.length,
      read: async () => Buffer.from(bytes),
    }));
  return tree.finish().items;
}

/** Finds the work in the zip as marking will, and runs `check` on what it finds there. Gives what would lose marks. */
export async function lossesInZip(
  examiner: Examiner,
  project: StudentProject,
  zip: string,
): Promise<string[]> {
  const { materials, documents } = project.brief;
  const { shape, starter } = materials;
  const { isSource, isTestCode } = rolesOf(shape);
  const sources = Object.keys(Object.keys(starter).some(isSource) ? starter : project.read()).filter(
    isSource,
  );
  const work = await readWork(itemsIn(zip), {
    layout: shape.adopted ? layoutOf({ ...materials, solution: project.read() }) : undefined,
    sources,
    tests: Object.keys(starter).filter(isTestCode),
    documents,
    starter,
  });
  if (work.state !== 'received') return [`The zip cannot be marked. ${work.reason ?? ''}`];
  const packed = { ...project, read: () => work.files, unrun: undefined };
  return lossesIn(await wholeReport(examiner, packed, markedFiles(packed)));
}
