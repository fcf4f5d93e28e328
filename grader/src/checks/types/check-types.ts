import ts from 'typescript';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { Recent } from '../../basics/recent';
import type { Finding, Findings } from '../evidence';
import { isJavaScript } from '../../course/file-roles';
import { dialectOf, type Dialect, type DialectSource } from '../shared/compiling/dialect';
import { isTypeEcho } from '../shared/static/echoes';
import { asGiven, partByAuthor } from '../shared/static/given-faults';
import { filesToRead, read, type Reading, tidy } from '../shared/static/reading';
import type { LeftOut } from '../shared/static/repair';
import { sealedProgram } from '../shared/static/sealed-program';
import { findingAt, parse, readWithinLimits, ROOT } from '../shared/static/syntax-tree';
import { smallTypeLibrary, type TypeLibrary } from '../shared/static/type-library';
import { quotedImports } from '../shared/packages/quoted-imports';
import { typesFor } from '../shared/packages/package-types';
import { PROGRAM_MODULE } from '../../runtimes/given-modules';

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

/** @param anywhere The lines that were left out of any file, because they do not parse. */
function findingsIn(program: ts.Program, reading: Reading, anywhere: readonly LeftOut[]): Finding[] {
  const { tree, fault, leftOut } = reading;
  const findings = program.getSemanticDiagnostics(tree).map(({ start, code, messageText }) => {
    // A message can name a file, and must not depend on where Playmark is installed.
    const message = ts
      .flattenDiagnosticMessageText(messageText, '\n')
      .replace(/(["'])(?:[A-Za-z]:)?\/[^"'\n]*\/node_modules\//g, '$1')
      .replaceAll(ROOT, '');
    return findingAt(tree, start ?? 0, `TS${code}`, message);
  });
  const real = findings.filter((finding) => !isTypeEcho(finding, tree, leftOut, anywhere));
  return fault ? [fault, ...real] : real;
}

/** Tests need no annotations, so "implicitly has an 'any' type" is not worth saying of them. */
const IMPLICIT_ANY = /^TS70\d\d$/;

interface Checked {
  readonly program: ts.Program;
  readonly leftOut: readonly LeftOut[];
  readonly findings: Finding[];
  readonly suppressions: Finding[];
}

function checkSources(
  files: Files,
  tests: readonly Reading[],
  dialect: Dialect,
  library: TypeLibrary,
): Checked {
  const readings = filesToRead({}, files, dialect).sources.map(read);
  const suppressions = readings.flatMap(({ tree }) => disarm(tree));
  const importable = new Map(
    Object.entries(files)
      .filter(([path]) => dialect.shape.adopted || !isJavaScript(path))
      .map(([path, text]) => [ROOT + path, () => parse(path, text)]),
  );
  const trees = [...readings, ...tests].map(({ tree }) => tree);
  const program = sealedProgram(trees, library, importable, dialect);
  const leftOut = readings.flatMap((reading) => reading.leftOut);
  const findings = readings.flatMap((reading) => findingsIn(program, reading, leftOut));
  return { program, leftOut, suppressions, findings };
}

const starterErrors = new Recent<Finding[]>(4);

type Course = Pick<Materials, 'starter'> & DialectSource;

/** The errors that strict TypeScript finds in a submission. Those that came with the starter are only advice. */
export function checkTypes(materials: Course, files: Files, cpuSeconds?: number): Findings {
  return checkWith(typesFor, materials, files, cpuSeconds);
}

/** Plain signs that code needs Node's types, and the ways in which it could be right without them and wrong with them. */
const MAY_NEED_NODE =
  /\b(console|process|require|declare|globalThis|(Error|Symbol)Constructor|typeof (Error|Symbol))\b|stackTrace/i;

/**
 * The same, for a person who is waiting. Most work uses nothing of Node's, and reading those types takes longer than
 * all the rest, so they are read only if there is something to say without them. No mark rests on this short cut.
 */
export function checkTypesSoon(materials: Course, files: Files): Findings {
  const { sources, ownTests } = filesToRead(materials.starter, files, dialectOf(materials));
  const isPlain = [...sources, ...ownTests].every(([, text]) => !MAY_NEED_NODE.test(text));
  const isAlone = quotedImports(Object.fromEntries(sources)).every((specifier) => specifier.startsWith('./'));
  if (isPlain && isAlone && !materials.shape?.adopted) {
    const found = checkWith(() => smallTypeLibrary(ownTests.length > 0), materials, files);
    if (found.findings.length + found.advice.length === 0 && !found.stopped) return found;
  }
  return checkTypes(materials, files);
}

function checkWith(
  libraryFor: typeof typesFor,
  materials: Course,
  files: Files,
  cpuSeconds?: number,
): Findings {
  const { starter } = materials;
  // Reading the library is never the student's time.
  const dialect = dialectOf(materials);
  const library = libraryFor({ ...starter, ...files }, dialect);
  const starterLibrary = (): TypeLibrary => typesFor(starter, dialect);
  const { ownTests, scripts } = filesToRead(starter, files, dialect);
  // Tests have limits of their own, so that nothing in them can cost a mark.
  const tests = readWithinLimits(() => ownTests.map(read), cpuSeconds).value ?? [];
  const marked = readWithinLimits(
    () => checkSources({ ...starter, ...files }, tests, dialect, library),
    cpuSeconds,
  );
  if (marked.stopped) return { findings: [], advice: [], suppressions: [], stopped: marked.stopped };

  const { program, leftOut, findings, suppressions } = marked.value;
  const { own, given } = partByAuthor(findings, starter, files, () =>
    starterErrors.get(
      JSON.stringify([starter, dialect.shape, dialect.tsconfig, dialect.packageFolder?.()]),
      () => checkSources(starter, [], dialect, starterLibrary()).findings,
    ),
  );
  const anywhere = [...leftOut, ...tests.flatMap((test) => test.leftOut)];
  const inTests = readWithinLimits(
    () => tests.flatMap((test) => findingsIn(program, test, anywhere)),
    cpuSeconds,
  );
  const advice = (inTests.value ?? []).filter(
    ({ rule, message }) => !IMPLICIT_ANY.test(rule) && !message.includes(`'${PROGRAM_MODULE}'`),
  );
  const unchecked = scripts
    .filter(([file]) => Object.hasOwn(files, file) && files[file] !== starter[file])
    .map(([file]) => ({
      file,
      line: 1,
      rule: 'javascript',
      message: 'JavaScript is run, but its types are not checked.',
    }));
  return {
    findings: tidy(own),
    advice: tidy([...given.map(asGiven), ...unchecked, ...advice]),
    suppressions: tidy(suppressions),
  };
}
