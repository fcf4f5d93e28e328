import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Desk } from '../app/judging/desk';
import { judge } from '../app/judging/judge';
import type { Student } from '../app/judging/marked-class';
import { rule } from '../app/judging/rule';
import { runTask } from '../app/judging/tasks';
import { BadChange } from '../app/judging/typed';
import { isInstructor, Refused, requireInstructor } from '../app/judging/visitor';
import { debug } from '../basics/debug';
import { attachmentFiles } from '../reports/html/documents-view';
import { readWorkCopy } from '../store/desk/work-copies';
import { assetCalled } from './assets';
import { guard, type Visit } from './guard';
import { differencesPage } from './pages/differences-page';
import { historyPage } from './pages/history-page';
import { markingPage } from './pages/marking-page';
import { overviewPage } from './pages/overview-page';
import { questionsPage } from './pages/questions-view';
import { rubricPage } from './pages/rubric-page';
import type { Asked } from './pages/shell';
import { studentsPage } from './pages/students-page';
import { Presence } from './presence';

const LARGEST_CHANGE = 200_000;
const PICTURE_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
};

async function sentIn({ req }: Context<Visit>): Promise<unknown> {
  return req.json().catch(() => undefined);
}

/** Whatever a student's file holds, a browser that opens it gets a picture or a download, in a sandbox. */
async function attachment(context: Context<Visit>, desk: Desk, student: Student): Promise<Response> {
  const name = context.req.param('name') ?? '';
  const { documents = [] } = readWorkCopy(desk.out, student.facts.fingerprint ?? '') ?? {};
  const file = attachmentFiles('.', documents).find(({ path }) => path === `./${name}`);
  if (file === undefined) return context.notFound();
  const type = PICTURE_TYPES[name.split('.')[1]];
  return context.body(new Uint8Array(Buffer.from(await file.draw())), 200, {
    'Content-Type': type ?? 'application/octet-stream',
    'Content-Disposition': type ? 'inline' : 'attachment',
    'Content-Security-Policy': "sandbox; default-src 'none'",
  });
}

/** Every address is relative, so the desk works at any host, port or folder that a tunnel or a proxy gives it. */
export function routesOf(desk: Desk): Hono<Visit> {
  const presence = new Presence();
  const asked = ({ req, var: { visitor } }: Context<Visit>): Asked => ({
    desk,
    visitor,
    query: req.query(),
    root: '../'.repeat(req.path.split('/').length - 3) || './',
    isUpdate: req.header('desk-tab') !== undefined,
  });
  const instructor = (context: Context<Visit>): Asked => {
    requireInstructor(context.var.visitor);
    return asked(context);
  };
  const student = (context: Context<Visit>): Student =>
    desk.studentOf(context.var.visitor, context.req.param('key') ?? '');

  const app = new Hono<Visit>();
  app.use(guard(desk));
  app.use(
    bodyLimit({
      maxSize: LARGEST_CHANGE,
      onError: (context) => context.text('This is too long to save.', 413, { Connection: 'close' }),
    }),
  );
  app.get('/:link', (context) => context.redirect(`${context.req.param('link')}/`));
  app.get('/:link/', (context) =>
    context.html((isInstructor(context.var.visitor) ? overviewPage : studentsPage)(asked(context))),
  );
  app.get('/:link/assets/:name{.+}', (context) => {
    const asset = assetCalled(context.req.param('name'));
    return asset ? context.body(asset.content, 200, { 'Content-Type': asset.type }) : context.notFound();
  });
  app.get('/:link/students', (context) => context.html(studentsPage(asked(context))));
  app.get('/:link/next', (context) => {
    const { visitor } = context.var;
    const { after, criterion, step } = context.req.query();
    if (after !== undefined) desk.studentOf(visitor, after);
    const isWanted = (each: Student): boolean =>
      step !== undefined || desk.seenBy(visitor, each).unmarked.some((name) => name === (criterion || name));
    const next = desk.caseloadOf(visitor).after(after, step === 'back' ? -1 : 1, isWanted);
    const only = criterion ? `?${new URLSearchParams({ criterion })}` : '';
    return context.redirect(next ? `students/${next.key}/${only}` : 'students?finished');
  });
  app.post('/:link/leave', (context) => {
    presence.visit(context.req.query('tab'), context.var.visitor);
    return context.json({});
  });

  app.get('/:link/students/:key/', (context) => {
    const shown = student(context);
    const others = presence.visit(context.req.header('desk-tab'), context.var.visitor, shown.id);
    return context.html(markingPage(asked(context), shown, others));
  });
  app.get('/:link/students/:key/history', (context) =>
    context.html(historyPage(asked(context), student(context))),
  );
  app.get('/:link/students/:key/questions', (context) =>
    context.html(questionsPage(asked(context), student(context))),
  );
  app.get('/:link/students/:key/:name', (context) => attachment(context, desk, student(context)));
  app.post('/:link/students/:key/judgements', async (context) =>
    context.json(judge(desk, context.var.visitor, context.req.param('key'), await sentIn(context))),
  );

  app.get('/:link/differences', (context) => context.html(differencesPage(instructor(context))));
  app.get('/:link/rubric', (context) => context.html(rubricPage(instructor(context))));
  app.post('/:link/rulings', async (context) =>
    context.json(rule(desk, context.var.visitor, await sentIn(context))),
  );
  app.post('/:link/tasks', async (context) =>
    context.json(await runTask(desk, context.var.visitor, await sentIn(context))),
  );

  app.notFound((context) => context.text('The desk has no such page.', 404));
  app.onError((error, context) => {
    if (error instanceof Refused) return context.text(error.message, 403);
    if (error instanceof BadChange) return context.text(error.message, 400);
    debug(error.stack ?? error.message);
    // A page sends its change again after this, so a full disk or a busy file loses nothing.
    const isPlain = isInstructor(context.var.visitor ?? { marker: '' });
    return context.text(
      `The desk could not do that. ${isPlain ? error.message : 'Tell the instructor.'}`,
      500,
    );
  });
  return app;
}
