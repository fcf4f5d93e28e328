import { readFileSync } from 'node:fs';
import path from 'node:path';
import { kitFolder } from '../../../src/course/course-folder';
import { readTree } from '../../../src/basics/folders';

const solutionFolder = path.join(kitFolder, 'solution', 'sheepdog');
const sourcesIn = (folder: string) => readTree(folder, (name) => name.startsWith('src/'));

function solutionWith(...edits: [file: string, find: string, replace: string][]) {
  const files = { ...sourcesIn(solutionFolder) };
  for (const [file, find, replace] of edits) {
    if (!files[`src/${file}`].includes(find)) throw new Error(`${file} no longer holds "${find}".`);
    files[`src/${file}`] = files[`src/${file}`].replace(find, replace);
  }
  return files;
}

const unwritten = (name: string) => `throw new Error('Not written yet: ${name}');`;

export const modelReport = readFileSync(path.join(solutionFolder, 'report.md'), 'utf8');

/** Model-written submissions, as `src/…` files, that stop at different points. */
export const samples = {
  basic: sourcesIn(path.join(__dirname, 'fixtures', 'basic')),
  intermediate: solutionWith(
    ['behaviours.ts', 'new Flocking(new Reluctant(new Fleeing()))', 'new Fleeing()'],
    [
      'trial.ts',
      'observer.update(this.snapshot());\n    return this.audience.add(observer);',
      unwritten('subscribe'),
    ],
    ['sheepdog.ts', 'return new TextView(show);', unwritten('createTextView')],
    ['sheepdog.ts', 'return new GraphicalView(paint);', unwritten('createGraphicalView')],
  ),
  advanced: solutionWith(),
  // The dog walks through the pen, the sheep and the fence.
  'broken-basic': solutionWith(['trial.ts', ' || !this.field.isFreeGrass(target)', '']),
  'one-class': sourcesIn(path.join(__dirname, 'fixtures', 'one-class')),
};
