import ts from 'typescript';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import type { Finding, Findings } from '../evidence';
import { filesToRead, read, type Reading, tidy } from '../shared/static/reading';
import { sealedProgram } from '../shared/static/sealed-program';
import { findingAt, parse, readWithinLimits, ROOT } from '../shared/static/syntax-tree';
import { typeLibrary } from '../shared/static/type-library';

/** Where the parser records the comments that switch checking off. */
interface Directives {
  commentDirectives?: { range: ts.TextRange }[];
  checkJsDirective?: ts.TextRange & { enabled: boolean };
}

/** Takes those comments' power away, and lists them. */
function disarm(tree: ts.SourceFile): Finding[] {
  const directives = tree as Directives;
  const ranges = (directives.commentDirectives ?? []).map(({ range }) => range);
  if (directives.checkJsDirective?.enabled === false) ranges.push(directives.checkJsDirective);
  directives.commentDirectives = undefined;
  directives.checkJsDirective = undefined;
  return [...new Map(ranges.map((range) => [range.pos, range])).values()].map(({ pos, end }) => {
    const name = /@ts-[a-z-]+/i.exec(tree.text.slice(pos, end))?.[0] ?? '@ts-ignore';
    return findingAt(tree, pos, name, `The comment ${name} has no effect on marks.`);
  });
}

function findingsIn(program: ts.Program, { tree, fault, sound }: Reading): Finding[] {
  const diagnostics = sound ? program.getSemanticDiagnostics(tree) : [];
  const findings = diagnostics.map(({ start, code, messageText }) => {
    // A message can name a file, and must not depend on where Playmark is installed.
    const message = ts
      .flattenDiagnosticMessageText(messageText, '\n')
      .replace(/(["'])(?:[A-Za-z]:)?\/[^"'\n]*\/node_modules\//g, '$1')
      .replaceAll(ROOT, '');
    return findingAt(tree, start ?? 0, `TS${code}`, message);
  });
  return fault ? [fault, ...findings] : findings;
}

/** Tests need no annotations, so "implicitly has an 'any' type" is not worth saying of them. */
const IMPLICIT_ANY = /^TS70\d\d$/;

/** The errors that strict TypeScript finds in a submission. */
export function checkTypes(
  materials: Pick<Materials, 'starter' | 'rescue'>,
  files: Files,
  cpuSeconds?: number,
): Findings {
  const library = typeLibrary();
  const { sources, ownTests } = filesToRead(materials.starter, files);
  const provided = new Map(
    Object.entries(materials.starter).map(([path, text]) => [ROOT + path, () => parse(path, text)]),
  );

  // Tests have limits of their own, so that nothing in them can cost a mark.
  const tests =
    readWithinLimits(() => ownTests.map((entry) => read(entry, materials)), cpuSeconds).value ?? [];
  const marked = readWithinLimits(() => {
    const readings = sources.map((entry) => read(entry, materials));
    const suppressions = readings.flatMap(({ tree }) => disarm(tree));
    const trees = [...readings, ...tests].map(({ tree }) => tree);
    const program = sealedProgram(trees, library, provided);
    return { program, suppressions, findings: readings.flatMap((reading) => findingsIn(program, reading)) };
  }, cpuSeconds);
  if (marked.stopped) return { findings: [], advice: [], suppressions: [], stopped: marked.stopped };

  const { program, findings, suppressions } = marked.value;
  const advice = readWithinLimits(() => tests.flatMap((test) => findingsIn(program, test)), cpuSeconds);
  return {
    findings: tidy(findings),
    advice: tidy((advice.value ?? []).filter(({ rule }) => !IMPLICIT_ANY.test(rule))),
    suppressions: tidy(suppressions),
  };
}
