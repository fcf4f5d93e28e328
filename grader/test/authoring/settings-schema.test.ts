import { readFileSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { newAssignment } from '../../src/authoring/new-assignment';
import { schemaFile, settingsJsonSchema } from '../../src/authoring/settings-schema';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { scratchFolder } from '../support/scratch';

const read = (...file: string[]) => readFileSync(path.join(...file), 'utf8');

/** As an editor does: follows the file's first line to a schema, and checks the file against it. */
function editorFaults(course: string, id: string, more = '') {
  const text = read(course, 'specs', id, 'assignment.yaml') + more;
  const [, link] = /^# yaml-language-server: \$schema=(\S+)/.exec(text)!;
  const validate = new Ajv().compile(JSON.parse(read(course, 'specs', id, link)));
  validate(parse(text));
  return validate.errors ?? [];
}

test('the schema that is shipped is up to date (if not, run "npm run specs")', () => {
  expect(JSON.parse(read(kitFolder, schemaFile))).toEqual(JSON.parse(settingsJsonSchema()));
});

test('an editor can explain every setting (if not, add .describe() to it)', () => {
  const settings = Object.entries<{ description?: string }>(JSON.parse(settingsJsonSchema()).properties);
  expect(settings.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test.each(listAssignments(kitFolder))('an editor finds no fault in the settings of %s', (id) => {
  expect(editorFaults(kitFolder, id)).toEqual([]);
});

test('in a course that "new" made, an editor points out a misspelt setting or value', () => {
  const course = scratchFolder();
  newAssignment(course, 'fresh');
  expect(editorFaults(course, 'fresh')).toEqual([]);
  expect(editorFaults(course, 'fresh', 'dedline: soon\n')).toMatchObject([
    { keyword: 'additionalProperties' },
  ]);
  expect(editorFaults(course, 'fresh', 'feedback: lots\n')).toMatchObject([{ keyword: 'enum' }]);
});
