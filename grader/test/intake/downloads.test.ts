import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { readClass } from '../../src/intake/read-class';
import { tellAssignment } from '../../src/intake/tell-assignment';
import { LMS_FORMATS } from '../../src/lms/list';
import { scratchFolder } from '../support/scratch';
import { ada, assignment, read, utc, work } from './ada';
import { absentee, half, inventedClass, layouts, right, tiles } from './invented-class';
import { tarGz, under, type Packed } from './packing';
import { readZipped } from './read';

describe.each(Object.entries(layouts))('a download in the %s layout', (layout, { download, roster }) => {
  const wanted = inventedClass.map(({ id, work: files }) => ({
    id,
    state: 'received',
    files,
    attention: [],
  }));

  test('is recognised by itself, zipped or unpacked, and gives every student their clean files', async () => {
    const packed = download(inventedClass);
    const forms = [
      await readZipped(assignment, packed),
      await readZipped(assignment, under('Downloads/cw1', packed)),
      await readClass(scratchFolder(packed), assignment, { formats: LMS_FORMATS }),
    ];
    for (const intake of forms) expect(intake).toMatchObject({ layout, warnings: [], submissions: wanted });
  });

  test('takes names from its roster, shows who is missing, and flags work that matches nobody', async () => {
    const [first, ...others] = await read(
      download(inventedClass),
      roster([...inventedClass.slice(1), absentee]),
    );
    expect(first).toMatchObject({
      id: '48001',
      state: 'received',
      attention: ['This work matches nobody on the roster.'],
    });
    expect(others).toMatchObject([...wanted.slice(1), { id: '48999', state: 'missing' }]);
    expect(others[0].name).toMatch(/^(Seán O'Example-B|O'Example-B, Seán)$/);
    expect(others[0].submittedAt).toBe(
      layout === 'folder' || layout === 'canvas' ? undefined : utc('2026-03-09T11:58'),
    );
    expect(others.at(-1)!.submittedAt).toBeUndefined();
  });
});

describe('a plain folder', () => {
  test('each folder or archive is a student, and one bad archive costs nobody else', async () => {
    const folder = scratchFolder({
      ...under('007', right),
      'b.c.tar.gz': tarGz(right),
      'd.zip': 'broken',
      ...under('__proto__', right),
      'stray.pdf': '',
      'roster.csv': '',
    });
    symlinkSync(path.join(folder, '007'), path.join(folder, 'linked'));
    const { submissions, warnings } = await readClass(folder, assignment);
    expect(submissions.map(({ id, state }) => `${id} ${state}`)).toEqual([
      '007 received',
      '__proto__ received',
      'b.c received',
      'd unreadable',
      'linked unreadable',
    ]);
    expect(warnings).toEqual([expect.stringMatching(/archive: stray\.pdf\.$/)]);
  });

  test('a class of one is not taken for a wrapper, and a lone project is one student', async () => {
    const folder = scratchFolder({ ...under('class/ada/project', right), ...under('bo', right) });
    expect((await readClass(path.join(folder, 'class'), assignment)).submissions).toMatchObject([
      { id: 'ada', files: right },
    ]);
    expect((await readClass(path.join(folder, 'bo'), assignment)).submissions).toMatchObject([
      { id: 'bo', files: right },
    ]);
  });

  test("GitHub Classroom's repositories are matched by login or team", async () => {
    const clones = Object.assign(
      {},
      ...['sean-obr', 'sean-obr-1', 'ada-2', 'team-7'].map((name) =>
        under(`cw-1-submissions/cw-1-${name}`, right),
      ),
    );
    const roster =
      '"identifier","github_username","github_id","name","group_name"\n"s1","Sean-OBR","1",""\n"s2","sean-obr-1","2",""\n"s3","ada","3",""\n"s4","bo","4","","Team 7"\n"s5","cy","5","","Team 7"\n"s6","","",""';
    expect(
      (await read(clones, roster)).map(({ id, state, group = '' }) => `${id} ${state} ${group}`.trim()),
    ).toEqual([
      's1 received',
      's2 received',
      's3 received',
      's4 received Team 7',
      's5 received Team 7',
      's6 missing',
    ]);
  });

  test("a site's own names can be described by a pattern", async () => {
    const own = tiles(`namePattern: '^(?<name>[^_]+)_(?<id>A\\d+)_(?<file>.+)$'`);
    expect((await readZipped(own, { 'Ada Okafor_A0123_work.zip': work })).submissions).toMatchObject([
      { id: 'A0123', name: 'Ada Okafor', files: right },
    ]);
  });

  test.each<[string, Packed, RegExp]>([
    ['absent', {}, /no such file or folder/],
    ['empty', { 'empty/.keep': '' }, /holds no submissions/],
    ['cut.zip', { 'cut.zip': work.subarray(0, 99) }, /damaged/],
  ])('a download that is %s is refused clearly', async (name, files, message) => {
    await expect(readClass(path.join(scratchFolder(files), name), assignment)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });
});

test('a replacement wins over the download, keeps its time, and shows in the notes', async () => {
  const replacements = path.join(
    scratchFolder({
      'fixed/ada_okafor.zip': work,
      ...under('fixed/48999', half),
      ...under('fixed/typo', half),
    }),
    'fixed',
  );
  const download = layouts.blackboard.download([{ ...ada, files: { 'work.rar': 'Rar!\x1a\x07' } }]);
  expect(
    await readZipped(assignment, download, layouts.blackboard.roster([ada, absentee]), { replacements }),
  ).toMatchObject({
    submissions: [
      { id: '48999', files: half },
      {
        files: right,
        submittedAt: utc('2026-03-09T11:58'),
        notes: expect.arrayContaining(['Used the replacement in fixed/ada_okafor.']),
      },
    ],
    warnings: [expect.stringContaining('typo')],
  });
});

describe('telling the assignment', () => {
  const choices = [
    { id: 'tiles', sources: ['src/board.ts', 'src/game.ts'] },
    { id: 'dice', sources: ['src/dice.ts', 'src/game.ts'] },
  ];
  test('it is told from the file names, inside archives too', async () => {
    expect(
      await tellAssignment(scratchFolder(layouts.canvas.download(inventedClass)), choices, LMS_FORMATS),
    ).toBe('tiles');
  });
  test.each(['game.ts', 'other.ts'])('with only %s to go by, the error lists the choices', async (name) => {
    await expect(
      tellAssignment(scratchFolder({ [`ada/${name}`]: '' }), choices, LMS_FORMATS),
    ).rejects.toThrow('--assignment with one of: tiles, dice.');
  });
});
