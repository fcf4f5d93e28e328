import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { courseFiles, half, right } from '../intake/invented-class';
import { under } from '../intake/packing';
import { checkout } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';
import { checkoutCopy, runIn } from './checkout-copy';

const SCRIPT = `
grade({ submissions: 'class', course: 'course', assignment: 'tiles', out: process.argv[2] }).then(({ students }) => {
  for (const { id, mark } of students) console.log(id, mark);
});`;
const TYPED = `import { grade } from 'playmark';
export const mark: Promise<number | undefined> = grade({ out: 'out' }).then(({ students }) => students[0].mark);
// @ts-expect-error
void grade({ out: 1 });`;

describeWith('git', 'installed outside the checkout', () => {
  let source: string;
  let project: string;
  const node = (...args: string[]) => runIn(project, process.execPath, ...args);
  const installed = (...parts: string[]) => path.join(project, 'node_modules', ...parts);

  beforeAll(async () => {
    source = checkoutCopy();
    const git = (...args: string[]) =>
      runIn(source, 'git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args);
    await git('init', '-q');
    await git('add', '.');
    await git('commit', '-q', '--no-gpg-sign', '-m', 'A copy');
    project = scratchFolder({
      'package.json': '{ "private": true }',
      ...under('course', courseFiles()),
      ...under('class/ada', right),
      ...under('class/bob', half),
      'mark.mjs': `import { grade } from 'playmark';${SCRIPT}`,
      'mark.cjs': `const { grade } = require('playmark');${SCRIPT}`,
      'typed.mts': TYPED,
      'typed.cts': TYPED,
    });
  });

  async function packed(): Promise<string> {
    symlinkSync(path.join(checkout, 'node_modules'), path.join(source, 'node_modules'), 'junction');
    await runIn(source, 'npm', 'pack', '--pack-destination', project);
    return `./${readdirSync(project).find((file) => file.endsWith('.tgz'))}`;
  }

  // The second takes the place of the first, which saves installing every dependency again.
  test.each([
    ['a git URL', async () => `git+${pathToFileURL(source)}`, 'mark.cjs', /^git\+file:/],
    ['a package', packed, 'mark.mjs', /^file:.*tgz$/],
  ])(
    'from %s, the command and a script that uses the typed library both mark a class',
    async (out, find, script, origin) => {
      await runIn(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await find());
      const { packages } = JSON.parse(readFileSync(installed('.package-lock.json'), 'utf8'));
      expect(packages['node_modules/playmark'].resolved).toMatch(origin);
      expect(existsSync(installed('tsx'))).toBe(false);
      const shipped = readdirSync(installed('playmark', 'dist'));

      await runIn(
        project,
        'npm',
        'exec',
        '--no',
        '--',
        'playmark',
        'grade',
        'class',
        '--course',
        'course',
        '--out',
        out,
      );
      expect(readFileSync(path.join(project, out, 'marks.csv'), 'utf8')).toMatch(
        /ada,.*graded,.*100[^]*bob,.*graded,.*50/,
      );
      expect(await node(script, `${out} by script`)).toBe('ada 100\nbob 50\n');
      await node(
        installed('typescript/bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'node20',
        '--skipDefaultLibCheck',
        'typed.mts',
        'typed.cts',
      );
      // It ran the build that it came with, so it needs no right to write there.
      expect(readdirSync(installed('playmark', 'dist'))).toEqual(shipped);
    },
    600_000,
  );
});
