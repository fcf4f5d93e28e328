import { ada, work } from '../intake/ada';
import { layouts } from '../intake/invented-class';
import { roundTrip } from './round-trip';

const student = { ...ada, id: '101' };
const exportsOf = {
  canvas: (outOf: string, cell = '') =>
    `Student,ID,Section,Tiles (1)\n,,,Manual Posting\nPoints Possible,,,"${outOf}"\n"Okafor, Ada",101,,"${cell}"`,
  blackboard: (outOf: string, cell = '') =>
    `Last Name,First Name,Username,"Tiles [Total Pts: ${outOf} Score] |7"\nOkafor,Ada,101,"${cell}"`,
  brightspace: (outOf: string, cell = '') =>
    `OrgDefinedId,Last Name,First Name,"Tiles Points Grade <Numeric MaxPoints:${outOf} Weight:5>",End-of-Line Indicator\n#101,Okafor,Ada,"${cell}",#`,
  moodle: (outOf: string, cell = '') =>
    `Identifier,Grade,Maximum grade\nParticipant 101,"${cell}","${outOf}"`,
};

describe.each(Object.entries(exportsOf))("the maximum in %s's export", (lms, roster) => {
  const download = layouts[lms].download([student]);

  test.each([
    ['12,5', 12.5],
    ['1,000.00', 1000],
    ['1.000,00', 1000],
    ['1\u00a0000,00', 1000],
  ])('scales the marks when it is %s', async (written, outOf) => {
    const { rows } = await roundTrip(download, roster(written));
    expect(rows!.at(-1)).toContain(String(outOf));
  });

  test.each(['twenty', '2O', '-5', '1,2,3', ...(lms === 'moodle' ? [] : ['1,000', '1.000'])])(
    'holds the upload, with the line, when it is %s',
    async (written) => {
      const { rows, lines } = await roundTrip(download, roster(written));
      expect(rows).toBeUndefined();
      expect(lines).toMatch(/No marks file was made: .*roster\.csv:\d: /);
      expect(lines).toContain(`out of "${written}`);
    },
  );
});

describe.each(['canvas', 'blackboard', 'brightspace'])("a column of %s's that has marks already", (lms) => {
  const download = layouts[lms].download([student]);
  const holding = (cell: string) => exportsOf[lms]('100', cell);

  test.each(['63', 'B+'])('is filled in only when --column names it: %s', async (cell) => {
    expect(await roundTrip(download, holding(cell))).toMatchObject({
      rows: undefined,
      lines: expect.stringMatching(/already holds 1 mark.*--column "Tiles"/),
    });
    const { rows, lines } = await roundTrip(download, holding(cell), { column: 'Tiles' });
    expect(rows!.at(-1)).toContain('100');
    expect(lines).toContain('replaces 1 mark');
  });

  test("is filled in when they are from any of this folder's earlier uploads", async () => {
    const first = await roundTrip(download, holding(''), { passes: '1110' });
    const second = await roundTrip(download, holding(''), { passes: '1100', earlier: first.files });
    expect((await roundTrip(download, holding('75,00'), { earlier: second.files })).rows!.at(-1)).toContain(
      '100',
    );
    expect((await roundTrip(download, holding('76'), { earlier: second.files })).rows).toBeUndefined();
  });

  test('is filled in when they are from the upload in a folder that kept no record', async () => {
    const { files } = await roundTrip(download, holding(''), { passes: '1110' });
    const earlier = new Map([...files].filter(([path]) => path.startsWith('upload/')));
    expect((await roundTrip(download, holding('75'), { earlier })).rows!.at(-1)).toContain('100');
  });
});

test('a Canvas student without an id is not taken for one of the rows above the students', async () => {
  const roster = 'Student,ID,Section,Tiles (1)\nPoints Possible,,,10\n"Wei, Li",,,\n"Okafor, Ada",101,,';
  await expect(roundTrip({ 'a_101_1_w.zip': work }, roster)).rejects.toThrow(
    'roster.csv:3: this row has nothing under "ID"',
  );
});

test('an id that a spreadsheet has rounded is refused', async () => {
  await expect(roundTrip({ 'a/w.zip': work }, 'student_id\n1.23457E+11')).rejects.toThrow(
    'roster.csv:2: a spreadsheet',
  );
});

describe("Brightspace's longer names", () => {
  const roster = `OrgDefinedId,Last Name,First Name,Group,End-of-Line Indicator
#N0000001,Invented,Ada,,#\n#N0000002,Invented,Ada,Team 1,#\n#N0000003,Wei,Li,Team 1,#`;

  test('give the student by their id, even where two have one name', async () => {
    const { intake } = await roundTrip(
      { '350001-46000 - N0000001 - Ada Invented- 9 March, 2026 919 PM - work.zip': work },
      roster,
    );
    expect(intake.submissions).toMatchObject([
      { id: 'N0000001', state: 'received', submittedAt: Date.UTC(2026, 2, 9, 21, 19), attention: [] },
      { state: 'missing' },
      { state: 'missing' },
    ]);
  });

  const group = { '9101-4600 - Team 1 - Li Wei - Mar 9, 2026 919 PM/work.zip': work };

  test("give a group's work to its members", async () => {
    expect((await roundTrip(group, roster)).marks.map(({ mark }) => mark)).toEqual([undefined, 100, 100]);
  });

  test('ask for a Group column where the roster has none', async () => {
    const { marks } = await roundTrip(group, roster.replaceAll('Team 1', ''));
    expect(marks[2]).toMatchObject({ mark: 100, attention: [expect.stringMatching(/Team 1.*Group column/)] });
  });
});
