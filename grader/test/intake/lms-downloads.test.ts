import { ada, assignment, read, utc, work } from './ada';
import { absentee, half, layouts, right } from './invented-class';
import { under, zip } from './packing';
import { readZipped } from './read';

describe('Canvas', () => {
  test('late flags, anonymous marking, text entries and quiz files', async () => {
    const found = await read({
      'okaforada_LATE_1001_9001_work.zip': work,
      'LATE_anon_x7Qp2_9002_work.zip': work,
      'weili_1003_text.html': '<p>Sorry</p>',
      'smith-jones_bo1004_question_77_9004_work.zip': work,
      'team_7_1005_9005_work.zip': work,
    });
    expect(found.map(({ id, state, flaggedLate }) => [id, state, flaggedLate])).toEqual([
      ['1001', 'received', true],
      ['1003', 'unreadable', false],
      ['1004', 'received', false],
      ['1005', 'received', false],
      ['x7Qp2', 'received', true],
    ]);
  });

  test("a group's work goes to its members, but never to somebody who only shares a tutorial group", async () => {
    const roster = 'Student,ID,Section,Group\nA,1,,Team 7\nB,2,,Team 7\nC,3,,Monday\nD,4,,Monday\n';
    expect(await read({ 'team7_LATE_2_91_work.zip': work, 'c_3_92_work.zip': work }, roster)).toMatchObject([
      { files: right, group: 'Team 7', flaggedLate: true },
      { files: right, group: 'Team 7' },
      { files: right, group: undefined },
      { state: 'missing' },
    ]);
  });

  test('without a Group column, work under another name is pointed out', async () => {
    const [, second] = await read(
      { 'team7_2_91_work.zip': work },
      'Student,ID,Section\n"Okafor, Ada",1,\n"Wei, Li",2,\n',
    );
    expect(second.attention).toEqual([expect.stringMatching(/team7.*Group column/)]);
  });

  test('an anonymous download does not make the whole roster missing', async () => {
    const intake = await readZipped(
      assignment,
      { 'anon_x7Qp2_9002_work.zip': work },
      layouts.canvas.roster([absentee]),
    );
    expect(intake).toMatchObject({
      submissions: [{ id: 'x7Qp2', attention: [] }],
      warnings: [expect.stringContaining('anonymous')],
    });
  });
});

describe('Moodle', () => {
  test('old folders, flat names, anonymous marking and online text', async () => {
    const found = await read({
      'Ada Okafor_1_assignsubmission_file_/work.zip': work,
      'Ada Okafor_1_assignsubmission_onlinetext_/onlinetext.html': '',
      'Li Wei_2_assignsubmission_file_my_work.zip': work,
      'Participant_3_assignsubmission_file/work.zip': work,
    });
    expect(found).toMatchObject([
      { id: '1', name: 'Ada Okafor', files: right },
      { id: '2', files: right },
      { id: '3', name: '', files: right },
    ]);
  });

  test("a group is joined by its name, even where its id is a participant's", async () => {
    const roster =
      "Identifier,Full name,Group,Grade\nParticipant 1,A,Bo's team,\nParticipant 2,B,Bo's team,\nParticipant 315,C,Other,\n";
    expect(await read({ 'Bos team_315_assignsubmission_file/work.zip': work }, roster)).toMatchObject([
      { id: '1', files: right, group: "Bo's team" },
      { id: '2', files: right },
      { id: '315', state: 'missing' },
    ]);
  });

  test('an older group has a copy for each member, and the default group is flagged', async () => {
    const found = await read({
      'Team 7-Ada Okafor_1_assignsubmission_file_/work.zip': work,
      'Team 7-Li Wei_2_assignsubmission_file_/work.zip': work,
      'Default group_assignsubmission_file/work.zip': work,
    });
    expect(found).toMatchObject([
      { name: 'Ada Okafor', group: 'Team 7' },
      { name: 'Li Wei', group: 'Team 7' },
      { attention: [expect.stringContaining('no group')] },
    ]);
  });

  test("the worksheet's status gives the seconds of lateness, and shows drafts", async () => {
    const roster = `Identifier,Status,Last modified (submission)
Participant 1,Submitted for grading - 31 secs late,"Monday, 9 March 2026, 12:00 PM"
Participant 2,Draft (not submitted),-`;
    expect(
      await read(
        { 'A_1_assignsubmission_file/w.zip': work, 'B_2_assignsubmission_file/w.zip': work },
        roster,
      ),
    ).toMatchObject([
      { submittedAt: utc('2026-03-09T12:00:31'), flaggedLate: true },
      { attention: [expect.stringContaining('draft')] },
    ]);
  });

  test('the course gradebook is joined by name, never by a participant id that looks like an ID number', async () => {
    const roster =
      "First name,Surname,ID number,Email address\nSeán,O'Brien,9,s@example.edu\nLi,Wei,1,l@example.edu\n";
    expect(await read({ 'Seán OBrien_1_assignsubmission_file/w.zip': work }, roster)).toMatchObject([
      { id: '1', state: 'missing' },
      { id: '9', files: right },
    ]);
  });
});

describe('several attempts', () => {
  const [early, late] = [right, half].map((files) => [
    { ...ada, id: '7', files: { 'work.zip': zip(files) } },
  ]);
  const isOnTime = (_: unknown, time: number) => time <= utc('2026-03-09T12:00');
  test.each([
    [
      'Blackboard',
      { ...layouts.blackboard.download(early), ...layouts.blackboard.download(late, '2026-03-10-00-05-00') },
    ],
    [
      'Brightspace',
      {
        ...layouts.brightspace.download(early),
        ...layouts.brightspace.download(late, 'Mar 10, 2026 1205 AM'),
      },
    ],
  ])('%s gives the latest or, by the setting, the last on time', async (_, download) => {
    expect(await read(download)).toMatchObject([{ files: half, submittedAt: utc('2026-03-10T00:05') }]);
    expect(await read(download, undefined, { isOnTime })).toMatchObject([
      {
        files: right,
        notes: [
          'Used attempt 1 of 2, of 2026-03-09 11:58.',
          'Unpacked work.zip.',
          'Attempt 2 was not marked: work.zip.',
        ],
      },
    ]);
    expect(await read(download, undefined, { isOnTime: () => false })).toMatchObject([{ files: half }]);
  });

  test('a person is told when the later attempt holds only the changed file', async () => {
    const [found] = await read({
      ...layouts.brightspace.download(early),
      '7-46770 - Ada Okafor - Mar 9, 2026 919 PM - game.ts': 'changed',
    });
    expect(found.attention).toEqual([
      "Attempt 1 has src/board.ts and tests of the student's own, which the attempt that was used lacks.",
    ]);
  });
});

describe('Blackboard, Brightspace and Gradescope', () => {
  test("the receipt gives the username, the time's zone and the real file names, whatever a comment says", async () => {
    const prefix = 'CW_2_ada_okafor_attempt_2026-03-09-13-22-26';
    const receipt = `Name: Ada (Addie) Okafor (ada_okafor)\nAssignment: CW_2\nDate Submitted: Monday, March 9, 2026 1:22:26 PM EDT\n\nComments:\nFiles:\n\tOriginal filename: x.doc\n\tFilename: ${prefix}_g25.ts\n\nFiles:\n\tOriginal filename: game.ts\n\tFilename: ${prefix}_g25.ts\n`;
    const found = await read({
      [`${prefix}.txt`]: receipt,
      [`${prefix}_g25.ts`]: 'mine',
      'CW_2_li_wei_attempt_2026-07-01-12-00-00_w.zip': work,
    });
    expect(found).toMatchObject([
      {
        id: 'ada_okafor',
        name: 'Ada (Addie) Okafor',
        files: { 'src/game.ts': 'mine' },
        submittedAt: utc('2026-03-09T17:22:26'),
      },
      { id: 'li_wei', files: right, submittedAt: utc('2026-07-01T11:00') },
    ]);
  });

  test('Brightspace is joined by name, and two people with one name are reported instead of guessed', async () => {
    const folders = ['1-9 - Ada Okafor', '2-9 - Ada Okafor', '3-9 - lwei02 Li Wei'].map((who) => [
      `${who} - Mar 9, 2026 919 PM/w.zip`,
      work,
    ]);
    const roster =
      'OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#1,#lwei02,Wei,Li,#\n#A,#a,Okafor,Ada,#\n#B,#b,Okafor,Ada,#\n';
    const found = await read(Object.fromEntries(folders), roster);
    expect(found.map(({ id, name, state, attention }) => [id, name, state, attention.length])).toEqual([
      ['1', 'Li Wei', 'received', 0],
      ['1-2', 'Ada Okafor', 'received', 1],
      ['2', 'Ada Okafor', 'received', 1],
      ['A', 'Ada Okafor', 'missing', 1],
      ['B', 'Ada Okafor', 'missing', 1],
    ]);
  });

  test("Gradescope's groups, and submitters who lack an id", async () => {
    const metadata = `---\nsubmission_1:\n  :submitters:\n  - :name: A\n    :sid: 007\n  - :name: B\n    :sid:\n    :email: b@example.edu\n  :created_at: &1 2026-03-09 17:34:00.861687000 Z\nsubmission_2:\n  :submitters: []\n  :created_at: *1\n`;
    expect(
      await read({
        'submission_metadata.yml': metadata,
        ...under('submission_1', right),
        ...under('submission_2', half),
      }),
    ).toMatchObject([
      { id: '007', files: right, group: 'submission_1', submittedAt: utc('2026-03-09T17:34') },
      { id: 'b@example.edu', files: right },
      { id: 'submission_2', files: half },
    ]);
  });
});
