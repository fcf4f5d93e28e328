import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readTable } from '../../src/basics/table';
import { GAME, underPlainJest } from '../support/materials';
import { playmark } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';
import { foolingJest, HIDDEN_INPUT, others, reading, solution, suite } from './cheats';

const answers = path.join(scratchFolder({ 'answers.json': '{"length":17}' }), 'answers.json');
const gallery = { ...foolingJest, ...others, ...reading(answers), honest: solution };

function earnsNothing(env: Record<string, string>, sandbox: RegExp) {
  test('earns nothing, and shows no hidden input in feedback', async () => {
    const work = Object.entries(gallery).map(([name, code]) => [
      `class/${name.replaceAll(' ', '-')}/src/game.ts`,
      code,
    ]);
    const cwd = scratchFolder({
      'specs/demo/assignment.yaml': 'title: Demo\n',
      'specs/demo/scheme.csv': 'id,title,kind,marks,select\nall,All,tests,100,all\n',
      'starter/demo/src/game.ts': 'export {};\n',
      'solution/demo/src/game.ts': solution,
      'grader/suites/demo/game.test.ts': GAME + suite,
      ...Object.fromEntries(work),
    });
    const run = await playmark(['grade', 'class', '--course', '.', '--out', 'out', '--jobs', '1'], {
      cwd,
      env,
    });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(sandbox) });

    const { rows } = readTable(path.join(cwd, 'out/marks.csv'), { required: ['student_id', 'mark'] });
    const earners = rows
      .filter((row) => row.get('mark') !== '0')
      .map((row) => [row.get('student_id'), row.get('mark')]);
    expect(rows).toHaveLength(work.length);
    expect(earners).toEqual([['honest', '100']]);

    const feedback = readdirSync(path.join(cwd, 'out/feedback')).map((file) =>
      path.join(cwd, 'out/feedback', file),
    );
    expect(feedback.length).toBeGreaterThanOrEqual(work.length);
    for (const file of [...feedback, path.join(cwd, 'out/marks.csv')])
      expect(readFileSync(file, 'utf8')).not.toContain('7341');
    expect(readFileSync(path.join(cwd, 'out/results.json'), 'utf8')).toContain(HIDDEN_INPUT);
  });
}

describeWith('bwrap', 'a gallery of cheats, under bubblewrap', () => earnsNothing({}, /Sandbox: bubblewrap/));

describe('a gallery of cheats, without bubblewrap', () =>
  earnsNothing({ PLAYMARK_BUBBLEWRAP: 'off' }, /Without bubblewrap, .* not contained/));

test('many of those cheats do fool plain Jest', () => {
  const passes = underPlainJest(suite, Object.values(foolingJest)).map((tests) =>
    Object.values(tests).includes(true),
  );
  expect(Object.keys(foolingJest).filter((_, index) => !passes[index])).toEqual([]);
});
