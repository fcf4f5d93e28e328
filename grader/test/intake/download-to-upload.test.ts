import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { playmark } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { absentee, courseFiles, inventedClass, layouts } from './invented-class';
import { under, zip } from './packing';

const unreadable = {
  id: '48998',
  first: 'Rae\x1b[2J',
  last: 'Rar',
  files: { '=work\x1b[2J.rar': 'Rar!\x1a\x07' },
};
const folder = scratchFolder(
  under('course', courseFiles('deadline: 2026-03-09 12:00\nlate: { marksPerDay: 5 }\n')),
);
const uploads: Record<string, string[]> = {
  canvas: ['canvas-feedback.zip', 'canvas-grades.csv'],
  moodle: ['moodle-feedback.zip', 'moodle-grades.csv'],
  blackboard: ['blackboard-grades.csv'],
  brightspace: ['brightspace-feedback.zip', 'brightspace-grades.csv'],
};

// The runs share one output folder, so only the first has to examine any code.
test.each(Object.entries(layouts))(
  'the same class gets the same marks from a %s download',
  async (layout, { download, roster }) => {
    writeFiles(folder, {
      'download.zip': zip(download([...inventedClass, unreadable])),
      'roster.csv': roster([...inventedClass, unreadable, absentee]),
    });
    const run = await playmark(
      [
        'grade',
        'download.zip',
        '--course',
        'course',
        '--roster',
        'roster.csv',
        '--out',
        'out',
        '--jobs',
        '1',
      ],
      { cwd: folder },
    );
    expect(run).toMatchObject({ status: 1, stderr: '', stdout: expect.stringContaining('is a rar archive') });
    expect(run.stdout).not.toContain('\x1b');

    const out = path.join(folder, 'out');
    expect(parse(readFileSync(path.join(out, 'marks.csv')), { columns: true, bom: true })).toMatchObject([
      ...inventedClass.map(({ id, mark }) => ({
        student_id: id,
        status: 'graded',
        mark: String(mark),
        notes: expect.stringMatching(/\w/),
      })),
      {
        student_id: '48998',
        status: 'unreadable',
        mark: '',
        notes: expect.stringMatching(/^'?[^=].*rar archive/),
      },
      { student_id: '48999', status: 'missing', mark: '' },
    ]);
    expect(readdirSync(out)).toEqual(expect.arrayContaining(['index.html', 'similarity.csv']));
    expect(readFileSync(path.join(out, 'feedback', '48002.html'), 'utf8')).toContain('Mark: 50 out of 100');
    if (layout in uploads) expect(readdirSync(path.join(out, 'upload'))).toEqual(uploads[layout]);
  },
);
