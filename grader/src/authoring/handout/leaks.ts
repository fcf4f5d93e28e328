import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { nodesOf, parse } from '../../checks/shared/static/syntax-tree';
import type { Assignment } from '../../course/assignment';
import { filesWhere } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import { selectedBlocks } from '../../course/scheme';
import { decodeText } from '../../basics/text';
import { essenceOf, findWord, type Routine, routinesOf } from '../declarations';
import { listFiles } from '../raw-files';
import type { Contents } from '../../basics/zip-bytes';

/** Code shorter than this, without its spaces, turns up by chance. A helper's name is no clue, so it needs more. */
const SHORTEST_EXPORT = 40;
const SHORTEST_HELPER = 120;

/** Text without whatever a formatter, or a comment that holds code, would change. */
function squeezed(text: string): string {
  return text.replace(/^\s*(\/\/|\*)/gm, '').replace(/[\s;,'"`]/g, '');
}

const withoutComments = (text: string): string => text.replace(/(?<!:)\/\/.*|\/\*[^]*?\*\//g, '');
const insideOf = (body: ts.Node): string =>
  squeezed(withoutComments(body.getText())).replace(/^\{(.*)\}$/, '$1');

type Search = (squeezedText: string) => string | undefined;

function solutionLeaks({ id, materials, scheme }: Assignment, search: Search): string[] {
  const starter = routinesOf(materials.starter, materials.shape);
  const solution = routinesOf(materials.solution, materials.shape);
  const isInStarter = ({ file, name, body }: Routine): boolean =>
    starter.some(
      (stub) => stub.file === file && stub.name === name && essenceOf(stub.body) === essenceOf(body),
    );
  const blocks = scheme.filter(({ kind }) => kind === 'tests').flatMap(selectedBlocks);
  const suites = Object.values(materials.suites).join('\n');
  const described = [...suites.matchAll(/^describe\(\s*(['"`])(.*?)\1/gm)].map((match) => match[2]);
  const isMarked = ({ name, isExported }: Routine): boolean =>
    isExported &&
    [...blocks, ...described].some((block) => findWord(block, name) === 0 && /^[\w$.]+($|[:(])/.test(block));
  const isAllGiven = solution.every(isInStarter);

  return solution.flatMap((routine) => {
    const { file, line, name, body, isExported } = routine;
    if (isInStarter(routine)) {
      // Code that both hold is provided on purpose, unless it is what the student is marked on.
      // An adopted project's suites may well test its provided code too.
      if (!isAllGiven && (materials.shape.adopted || !isMarked(routine))) return [];
      return [
        `starter/${id}/${file}:${line}: ${name} is already written, just as in the solution. Make it a stub.`,
      ];
    }
    const code = insideOf(body);
    // An exercise may be to mend a body's quotes or commas, which the search does not see.
    if (starter.some((stub) => stub.file === file && stub.name === name && insideOf(stub.body) === code))
      return [];
    const holder = code.length >= (isExported ? SHORTEST_EXPORT : SHORTEST_HELPER) ? search(code) : undefined;
    return holder
      ? [`${holder}: this holds the body of ${name} from solution/${id}/${file}. Take it out.`]
      : [];
  });
}

function testBodies(file: string, text: string): string[] {
  return [...nodesOf(parse(file, text))]
    .filter((node) => ts.isCallExpression(node) && /^(test|it)\b/.test(node.expression.getText()))
    .flatMap((call) => (call as ts.CallExpression).arguments.filter(ts.isFunctionLike))
    .map((callback) => insideOf((callback as ts.ArrowFunction).body));
}

/** A public test may repeat a hidden one that is an example from the spec, but not most of a file of them. */
function testLeaks({ id, materials }: Assignment, search: Search): string[] {
  const own = filesWhere(
    materials.solution,
    (file) => rolesOf(materials.shape).isTestCode(file) && !(file in materials.starter),
  );
  const { adopted } = materials.shape;
  const secret = [
    // An adopted project's hidden suites are among its own tests.
    ...(adopted ? [] : Object.entries(materials.suites)),
    ...Object.entries(own).map(([file, text]) => [`solution/${id}/${file}`, text]),
  ];
  return secret.flatMap(([file, text]) => {
    const bodies = testBodies(file, text);
    const holders = bodies.flatMap((body) => (body && search(body)) || []);
    // A course that was written elsewhere may have made its hidden suite by adding a test to a public one.
    const mostAllowed = adopted ? Math.max(0, bodies.length - 1) : bodies.length / 2;
    const isLeaked = holders.length > mostAllowed && (holders.length > 1 || bodies.length === 1);
    return isLeaked
      ? [
          `${holders[0]}: this holds ${holders.length} of the ${bodies.length} tests of ${file}. Take them out.`,
        ]
      : [];
  });
}

/** Whole files that are not code, such as a model report or a mutant's patch. */
function fileLeaks({ id, materials: { root } }: Assignment, contents: Contents): string[] {
  return [`solution/${id}`, `grader/suites/${id}`].flatMap((folder) =>
    listFiles(path.join(root, folder))
      .filter((file) => !/\.ts$|^(package|tsconfig)\.json$/.test(file))
      .flatMap((file) => {
        const bytes = readFileSync(path.join(root, folder, file));
        const copy = [...contents].find(
          ([, other]) => bytes.length >= SHORTEST_EXPORT && other.equals(bytes),
        );
        return copy ? [`${copy[0]}: this is a copy of ${folder}/${file}. Take it out.`] : [];
      }),
  );
}

const PRIVATE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"](?:\.\.\/)+(?:solution|grader\/suites)\//;

/** Whatever in these files, named by their paths in the course, gives away the solution or the hidden suites. */
export function findLeaks(assignment: Assignment, contents: Contents): string[] {
  const texts = [...contents].map(([file, bytes]) => ({ file, text: decodeText(bytes).text }));
  const forms = texts.map(({ file, text }) => ({
    file,
    both: [squeezed(text), squeezed(withoutComments(text))],
  }));
  const search: Search = (code) => forms.find(({ both }) => both.some((form) => form.includes(code)))?.file;
  const imports = texts.flatMap(({ file, text }) => {
    const index = text.split('\n').findIndex((line) => PRIVATE_IMPORT.test(line));
    return index < 0 ? [] : [`${file}:${index + 1}: this imports a file that students do not get.`];
  });
  // An adopted starter shares most of its files with the solution, and never had the course's folders around it.
  const { adopted } = assignment.materials.shape;
  return [
    ...(adopted ? [] : imports),
    ...solutionLeaks(assignment, search),
    ...testLeaks(assignment, search),
    ...(adopted ? [] : fileLeaks(assignment, contents)),
  ];
}
