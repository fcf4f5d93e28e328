import { realpathSync } from 'node:fs';
import path from 'node:path';
import { loadGame } from '../../../../starter/shared/load-game';
import type { Assignment } from '../../course/assignment';
import { kitFolder } from '../../course/course-folder';
import { LESSONS_IN_HANDOUT, readLessons } from '../../course/lessons';
import { isFile } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { readBytes, readText } from '../../basics/text';
import { applyVariants } from '../../course/variants';
import { briefOf } from '../brief';
import { withMarking } from '../marking-section';
import { isEditable, listFiles } from '../raw-files';
import type { Contents } from '../../basics/zip-bytes';
import { listProject } from '../../course/adopted-project';
import { adoptedFiles } from './adopted-files';
import { findLeaks } from './leaks';
import { projectFiles } from './project-files';
import { relinkSpec } from './spec-links';
import { packagesFor, toolFiles } from './tools';

/** The data files that the game declares, and those that the starter or the spec names by path. */
function dataFiles({ id, spec, materials: { root, starter } }: Assignment): string[] {
  const declared =
    'ui/game.ts' in starter ? (loadGame(starter, path.join(root, 'starter', id)).data ?? []) : [];
  const text = [spec, ...Object.values(starter)].join('\n');
  const named = listFiles(path.join(root, 'data')).filter(
    (file) => !file.startsWith('sample-class/') && text.includes(`data/${file}`),
  );
  return [...new Set([...declared, ...named])].map((file) => path.posix.join('data', file));
}

/** A file of the course as students get it, or nothing if a variant leaves it out. */
function readForStudents(assignment: Assignment, source: string): Buffer | undefined {
  const { root } = assignment.materials;
  const file = path.join(root, source);
  const bytes = readBytes(file, source);
  const real = path.relative(realpathSync(root), realpathSync(file)).replaceAll(path.sep, '/');
  if (/^(solution|grader\/suites)\//.test(real)) {
    throw InputError.at(source, undefined, `this is a link to ${real}, which students must not get.`);
  }
  const hasNoMarker = assignment.materials.shape.adopted && !bytes.includes('playmark:');
  if (!isEditable(source) || source.startsWith('data/') || hasNoMarker) return bytes;
  const text = applyVariants(readText(file), source, {
    known: assignment.knownVariants,
    on: assignment.variants,
  });
  return text === undefined ? undefined : Buffer.from(text);
}

/** What the games share moves into .playmark/, one folder less far up. */
function withSharedMoved(file: string, bytes: Buffer): Buffer {
  if (!/^ui\/.*\.ts$/.test(file)) return bytes;
  const moved = bytes
    .toString()
    .replace(/(from ['"](?:\.\.\/)+?)\.\.\/shared(?=['"/])/g, '$1.playmark/starter/shared');
  return Buffer.from(moved);
}

/** The students' page, less its last section, which is about a checkout and names one of its assignments. */
function guide(): string {
  return readText(path.join(kitFolder, 'docs', 'students.md')).split('\n## Studying alone\n')[0];
}

function refuseLeaks(assignment: Assignment, fromCourse: Contents): void {
  const leaks = findLeaks(assignment, fromCourse);
  if (leaks.length > 0) throw new InputError(`${leaks.join('\n')}\nNo handout was written.`);
}

/** The starter as it came, with the tools beside it. */
function buildAdopted(assignment: Assignment): Contents {
  const { id, documents, materials } = assignment;
  const contents = new Map<string, Buffer>();
  for (const file of listProject(path.join(materials.root, 'starter', id))) {
    const bytes = readForStudents(assignment, `starter/${id}/${file}`);
    if (bytes !== undefined) contents.set(file, bytes);
  }
  const added = adoptedFiles(assignment, contents);
  refuseLeaks(
    assignment,
    new Map([
      ...[...contents].map(([file, bytes]) => [`starter/${id}/${file}`, bytes] as const),
      [`specs/${id}/README.md`, Buffer.from(added['README.md'] ?? '')],
    ]),
  );
  for (const template of documents.map((name) => `${name}.md`).filter((file) => contents.has(file)))
    contents.set(`.playmark/templates/${template}`, contents.get(template) as Buffer);
  for (const [file, text] of Object.entries(toolFiles(materials.shape)))
    contents.set(`.playmark/${file}`, Buffer.from(text));
  for (const [file, text] of Object.entries(added)) contents.set(file, Buffer.from(text));
  return contents;
}

/** Every file of a student's project. It throws, naming each leak, if any would give away private work. */
export function buildHandout(assignment: Assignment): Contents {
  const { id, documents, materials } = assignment;
  if (materials.shape.adopted) return buildAdopted(assignment);
  const inCourse = (file: string): boolean => isFile(path.join(materials.root, file));
  const lessons = readLessons();
  const { spec, needs } = relinkSpec(withMarking(assignment.spec, assignment), id, inCourse, lessons);
  const places = new Map([
    ...listFiles(path.join(materials.root, 'starter', id)).map(
      (file) => [`starter/${id}/${file}`, file] as const,
    ),
    ...dataFiles(assignment).map((file) => [file, file] as const),
    ...needs,
  ]);
  const readme = Buffer.from(
    spec.replace(/^<!-- \/?generated(:\w+)? -->\n?/gm, '') || `# ${assignment.title}\n`,
  );
  const fromCourse = new Map<string, Buffer>();
  for (const source of places.keys()) {
    const bytes = readForStudents(assignment, source);
    if (bytes !== undefined) fromCourse.set(source, bytes);
  }
  refuseLeaks(assignment, new Map([...fromCourse, [`specs/${id}/README.md`, readme]]));

  const contents = new Map<string, Buffer>();
  for (const [source, bytes] of fromCourse) {
    const place = places.get(source) as string;
    contents.set(place, withSharedMoved(place, bytes));
    // `pack` compares a document with its template, to tell whether it has been started.
    if (documents.some((name) => place === `${name}.md`)) contents.set(`.playmark/templates/${place}`, bytes);
  }
  const tools = toolFiles(materials.shape);
  const packages = packagesFor(Object.values(materials.starter));
  const generated = {
    ...Object.fromEntries(Object.entries(tools).map(([file, text]) => [`.playmark/${file}`, text])),
    ...projectFiles(briefOf(assignment), packages),
    'GUIDE.md': guide(),
    // They link to each other, so a spec that links to one brings them all.
    ...(spec.includes(`](${LESSONS_IN_HANDOUT}`) && lessons),
  };
  for (const [file, text] of Object.entries(generated)) contents.set(file, Buffer.from(text));
  // Jest needs the folder, and a zip or a clone would lose an empty one.
  if (![...contents.keys()].some((file) => file.startsWith('test/')))
    contents.set('test/.gitkeep', Buffer.alloc(0));
  return contents.set('README.md', readme);
}
