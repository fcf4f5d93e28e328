import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { explain, grade } from '../../src/app';
import { modelReport, samples } from '../games/sheepdog/samples';
import { columnOf, readCsv, textOf } from '../grade/reports';
import { under } from '../intake/packing';
import { describeInChromium, type Opened } from '../support/chromium';
import { checkout } from '../support/playmark';
import { scratchFolder, writeFiles } from '../support/scratch';
import { startDesk } from './running-desk';
import { sheepdogCourse } from './sheepdog-class';

/** Worked out beforehand, as automatic marks + design + report + quality. */
const expected = {
  s1041: '94', // 68 + (15 - 3) + 7 + (8 - 1), once the item that was -2 is -3
  s1042: '86', // 67 + 9 + 5 + 5: the instructor settles design between 7 and 13
  s1043: '83.5', // 67 + (16 - 4 - 1.5) + 6 + 5, less 5 for the one late day that the extension leaves
  s1044: '67.6', // 49.6 + 1.2 × (10 + 5 + 5) = 73.6, adjusted by -6 before the ceiling of 69
  s1045: '65.8', // 49.6 + 1.2 × (7.5 + 3 + 3), for the second attempt; a second mark of 8 is within the tolerance
};
type Id = keyof typeof expected;

const course = scratchFolder();
const out = path.join(course, 'marking');

describeInChromium('two tutors and an instructor mark a Sheepdog class at the desk', (open) => {
  let desk: Awaited<ReturnType<typeof startDesk>>;
  const people = {} as Record<'instructor' | 'Ann' | 'Bo', Opened & { link: string }>;
  let [instructor, ann, bo] = [] as Page[];
  const faults: string[] = [];

  const codeOf = (id: Id) => readCsv(out, 'anonymous-codes.csv').find((row) => row.student_id === id)!.code;
  const linkOf = (page: Page) => Object.values(people).find((each) => each.page === page)!.link;
  const sees = (page: Page, selector: string, text: string | RegExp) =>
    page.locator(selector, { hasText: text }).first().waitFor();
  const saved = (page: Page) => sees(page, '#saving', /^Saved$/);
  const press = async (page: Page, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  async function visit(page: Page, id: Id) {
    await page.goto(`${linkOf(page)}students`);
    await page.getByRole('link', { name: codeOf(id) }).click();
    await page.locator('.column.active').waitFor();
  }

  async function give(page: Page, marks: number[]) {
    for (const [index, value] of marks.entries())
      await page.locator(`#column${index}-mark`).fill(String(value));
    await press(page, 'Enter');
    await saved(page);
  }

  async function submit(page: Page, button: string, fields: Record<string, string>, within = 'main') {
    const form = page
      .locator(`${within} form`, { has: page.getByRole('button', { name: button, exact: true }) })
      .first();
    for (const [name, value] of Object.entries(fields)) {
      const field = form.locator(`[name=${name}]`);
      await (name === 'criterion' ? field.selectOption(value) : field.fill(value));
    }
    const answered = page.waitForResponse(
      (response) => /(judgements|rulings|tasks)$|rubric\?/.test(response.url()),
      { timeout: 200_000 },
    );
    await form.getByRole('button', { name: button }).click();
    await answered;
  }

  /** Notes whatever axe-core finds serious, or does not fit. Set DESK_PICTURES to a folder to see each screen too. */
  async function audit(page: Page, name: string) {
    await page.evaluate(axe.source);
    const looks = process.env.DESK_PICTURES
      ? ['dark 1280', 'light 390', 'dark 390', 'light 1280']
      : ['dark 390', 'light 1280'];
    for (const look of looks) {
      const [colorScheme, width] = look.split(' ') as ['dark', string];
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: Number(width), height: 800 });
      const found = await page.evaluate(async () => {
        const { axe: tool, document, innerWidth } = globalThis as any;
        const { violations } = await tool.run({ resultTypes: ['violations'] });
        const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
        const isWide = document.documentElement.scrollWidth > innerWidth;
        return [
          ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          ...(isWide ? ['too wide'] : []),
        ];
      });
      faults.push(...found.map((fault) => `${name}, ${look}: ${fault}`));
      if (process.env.DESK_PICTURES)
        await page.screenshot({
          path: path.join(process.env.DESK_PICTURES, `${name} ${look}.png`),
          fullPage: true,
        });
    }
  }

  test('the instructor grades, opens the desk and gives each tutor a link', async () => {
    writeFiles(course, sheepdogCourse(checkout, course));
    await grade({
      course,
      out,
      submissions: path.join(course, 'class'),
      roster: path.join(course, 'roster.csv'),
    });
    desk = await startDesk(out);
    people.instructor = { ...(await open(desk.link)), link: desk.link };
    instructor = people.instructor.page;
    for (const [index, tutor] of (['Ann', 'Bo'] as const).entries()) {
      await instructor.getByRole('button', { name: `Make a link for ${tutor}` }).click();
      const link = await instructor.locator(`#link${index} input`).inputValue();
      people[tutor] = { ...(await open(link)), link };
    }
    [ann, bo] = [people.Ann.page, people.Bo.page];
    await sees(ann, '#start', '4 of 4 students still to mark');
    await audit(ann, 'my students');
  });

  test('Ann marks one student by keyboard alone', async () => {
    await ann.getByLabel('Search the students').waitFor();
    await press(ann, 'n');
    for (let shown = ''; ; await press(ann, ']')) {
      await ann.locator('.column.active').waitFor();
      await ann
        .locator('header h1')
        .filter({ hasNotText: shown || 'My students' })
        .waitFor();
      await ann.waitForLoadState();
      if ((shown = await ann.innerText('header h1')) === codeOf('s1041')) break;
    }
    expect(await ann.innerText('#mark')).toMatch(/68 \/ 100 so far\s+ceiling 100/);
    await press(ann, '1', 'm', '1', '5', 'Enter', '6', 'j', '1', 'c');
    await ann.keyboard.type('A *real* alternative is weighed.');
    await press(ann, 'Escape', 'j', '7');
    while (!(await ann.innerText('#sheets [aria-current=true]')).includes('src/behaviours.ts'))
      await press(ann, 'f');
    await press(ann, ...Array(6).fill('ArrowDown'), 'Shift+ArrowDown', 'l');
    await ann.keyboard.type('Naming `FLIGHT_STEPS` makes rule 9 **easy to find**.');
    await press(ann, 'Control+Enter');
    await sees(ann, '#work .line-comment', 'Ann on src/behaviours.ts:6-7');
    await sees(ann, '#mark', '95 / 100');
    await press(ann, 'j');
    await audit(ann, 'marking');

    while (!(await ann.innerText('#sheets [aria-current=true]')).includes('report.md')) await press(ann, 'f');
    expect(await ann.getByAltText('The classes').evaluate((image: any) => image.naturalWidth)).toBe(220);
    expect(await ann.innerText('#work')).toContain("<script>alert('ran')</script>");
    await audit(ann, 'a report');
    await press(ann, 'n');
    await ann
      .locator('header h1')
      .filter({ hasNotText: codeOf('s1041') })
      .waitFor();
  });

  test('she reuses a comment, sends one to all who share a cause, and adds an item', async () => {
    await visit(ann, 's1042');
    for (const text of ['The classes fit the problem', 'A class lets others'])
      await ann.getByRole('button', { name: text }).click();
    for (const index of [1, 2]) await ann.locator(`#column${index}-1`).click();
    await ann.getByRole('link', { name: 'src/behaviours.ts' }).click();
    await ann.locator('article:visible [data-line="7"]').click({ position: { x: 30, y: 8 } });
    await ann.getByLabel('Reuse a comment').selectOption({ index: 1 });
    await ann.getByRole('button', { name: 'Save' }).click();
    await sees(ann, '#work .line-comment', 'easy to find');
    await ann.getByRole('button', { name: 'Comment for all 2 who share it' }).click();
    await ann.keyboard.type('What if caps lock is on?');
    await audit(ann, 'a shared comment');
    await ann.getByRole('button', { name: 'Save' }).click();
    await sees(ann, '#notices', 'The comment has gone to 2 students.');

    await visit(ann, 's1043');
    await press(ann, '5', 'a');
    await submit(ann, 'Add and apply', { text: 'Dead code <b>left in</b>', marks: '-1,5' });
    await sees(ann, '#column0 .given', '10.5 / 16');
    await ann.locator('#column1-mark').fill('66');
    await press(ann, 'Enter');
    await sees(ann, '#notices', 'Not saved: report must be a number from 0 to 8, and not "66".');
    await ann.locator('#column1-mark').fill('6');
    await press(ann, 'Enter');
    await saved(ann);
    expect(await ann.innerText('#notices')).toBe('');
  });

  test('a change that cannot be saved says so, and is sent again when the desk is back', async () => {
    const before = Object.values(people).flatMap(({ problems }) => problems);
    expect(before).toEqual([expect.stringContaining('status of 400')]);
    await desk.kill();
    await press(ann, 'j', '2');
    await sees(ann, '#saving', 'Not saved: 1 change. The desk is not answering.');
    await audit(ann, 'not saved');
    desk = await startDesk(out, desk.port);
    await saved(ann);
    await sees(ann, '#column2 .given', '5 / 8');
  });

  test('Bo marks a criterion at a time, reads a PDF, and is blind to the first mark', async () => {
    const marks = { Design: [10, 5, 13], Report: [5, 3, 5], 'Code quality': [5, 3, 5] };
    const order = (['s1044', 's1045', 's1042'] as const).map(codeOf);
    for (const [criterion, values] of Object.entries(marks)) {
      await bo.getByRole('link', { name: `${criterion}: 3 left` }).click();
      for (let left = 3; left > 0; left--) {
        await sees(bo, '#left', `${left} left`);
        await bo.locator('.column.active').waitFor();
        expect(await bo.locator('.column, .line-comment, [aria-pressed=true]').count()).toBe(1);
        await give(bo, [values[order.indexOf(await bo.innerText('header h1'))]]);
        const here = bo.url();
        await press(bo, 'n');
        await bo.waitForURL(({ href }) => href !== here);
      }
    }
    await sees(bo, '#start', 'There is nothing left to mark.');
    await visit(bo, 's1044');
    await bo.getByRole('link', { name: 'report.pdf' }).click();
    await sees(bo, '.pdf canvas', 'The field owns every animal.');
    await audit(bo, 'a PDF');
  });

  test('the instructor changes an item for everybody who has it, and settles a difference', async () => {
    await instructor.getByRole('link', { name: 'Rubric' }).click();
    await instructor.getByText('Applied to 2 students').waitFor();
    await audit(instructor, 'rubric');
    await submit(instructor, 'See who it changes', { marks: '-3' }, '#rubric0 form:nth-of-type(1) ~');
    await sees(instructor, '#change', /Amara.*13 → 12.*95 \(A1\) → 94/s);
    expect(await instructor.locator('#change tbody tr').count()).toBe(2);
    await audit(instructor, 'changing an item');
    await submit(instructor, 'Change it for 2 students', {});
    await instructor.locator('#rubric0').waitFor();

    await instructor.getByRole('link', { name: 'Differences' }).click();
    await sees(instructor, '#differences', /Bruno.*Ann.*7 \/ 16.*Bo.*13 \/ 16/s);
    await audit(instructor, 'differences');
    await submit(instructor, 'Settle', { value: '9', text: 'The field gives its sheep away.' });
    await sees(instructor, '#differences', 'There are no differences to settle.');
    await submit(instructor, 'Set the tolerance', { marks: '0.5' });
  });

  test('a resubmission holds its marks until Bo looks again', async () => {
    rmSync(path.join(course, 'class/s1045'), { recursive: true });
    writeFiles(course, under('class/s1045', { ...samples.intermediate, 'report.md': modelReport }));
    await instructor.getByRole('link', { name: 'Overview' }).click();
    await submit(instructor, 'Grade again', {});
    await sees(instructor, '#notices', 'this mark was given to work that has since changed');
    await submit(instructor, 'Release', {});
    await sees(instructor, '#notices', '1 student has no mark yet: s1045 (pending).');
    expect(existsSync(path.join(out, 'releases'))).toBe(false);

    await visit(bo, 's1045');
    await submit(bo, 'Give the new work the same marks', {});
    await sees(bo, '#column0 .given', '5 / 16');
    await visit(ann, 's1045');
    await sees(bo, '#warnings', 'Also marking this student now: Ann.');
    await give(bo, [7.5]);
    await give(ann, [8, 3, 3]);
  });

  test('the instructor scales Bo, makes three kinds of ruling, and releases the marks that were expected', async () => {
    await submit(instructor, 'Scale', { factor: '1.2', reason: 'This marker was harsher' }, '#marker1');
    for (const id of ['s1042', 's1043'] as const) {
      await visit(instructor, id);
      await submit(instructor, 'Override', {
        criterion: 'keys',
        marks: '2',
        reason: 'The handout was unclear',
      });
    }
    await submit(instructor, 'Extend', { until: '1', reason: 'Illness' });
    await sees(instructor, '#mark', /83.5.*late -5/s);
    await instructor.getByRole('link', { name: 'Tests and checks' }).click();
    await audit(instructor, 'rulings');
    await instructor.getByRole('link', { name: 'Students', exact: true }).click();
    await sees(instructor, '#students', '5 students');
    await audit(instructor, 'students');
    await visit(instructor, 's1044');
    await submit(instructor, 'Adjust', { marks: '-6', reason: 'Code was borrowed without credit' });
    await instructor.getByRole('link', { name: 'History of this mark' }).click();
    await sees(
      instructor,
      '#history',
      /Gave design 10.*Scaled the marks of Bo by 1.2.*69.*Adjusted the mark by -6.*67.6/s,
    );
    await audit(instructor, 'history');
    expect((await explain({ out, student: 's1044' })).text.replace(/\s+/g, ' ')).toMatch(
      /min\(10 × 1\.2, 16\) = 12.*73\.6 - 6 gives 67\.6.*Ceiling: 69/,
    );

    await instructor.getByRole('link', { name: 'Overview' }).click();
    await submit(instructor, 'Release', {});
    await sees(instructor, '#notices', 'Kept 5 marks and the feedback');
    await audit(instructor, 'overview');
    const [name] = readdirSync(path.join(out, 'releases'));
    const sent = path.join(out, 'releases', name);
    expect(columnOf(sent, 'mark')).toEqual(expected);

    const { page: feedback } = await open(path.join(sent, 'feedback/s1041.html'));
    expect(await feedback.innerText('main')).toMatch(
      /const FLIGHT_STEPS = 2;.*Naming FLIGHT_STEPS makes rule 9 easy to find\..*within ten days/s,
    );
    expect(await feedback.innerText('main')).toContain('A class lets others change its state');
    for (const id of ['s1042', 's1043'])
      expect(textOf(path.join(sent, `feedback/${id}.md`))).toContain('What if caps lock is on?');
  });

  test("every screen fits and passes axe-core, and no student's script has run", () => {
    expect(faults).toEqual([]);
    const problems = Object.values(people).flatMap((each) => each.problems);
    expect(
      problems.filter(
        (text) => !/status of 400|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE/.test(text),
      ),
    ).toEqual([]);
  });
});
