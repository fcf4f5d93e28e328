import { builtPath } from '../../src/basics/built';
import { checkout } from '../support/playmark';
import { runIn } from './checkout-copy';

const lintWithEveryRule = `
  const [source, bundle] = process.argv.slice(1);
  const { Linter, js, tseslint } = bundle
    ? require(bundle)
    : { Linter: require('eslint').Linter, js: require('@eslint/js'), tseslint: require('typescript-eslint') };
  const untyped = Object.entries(tseslint.plugin.rules).filter(([, rule]) => !rule.meta.docs?.requiresTypeChecking);
  const rules = { ...js.configs.all.rules, ...Object.fromEntries(untyped.map(([name]) => ['ts/' + name, 'error'])) };
  const languageOptions = { parser: tseslint.parser, parserOptions: { tsconfigRootDir: process.cwd() } };
  const config = [{ files: ['*.ts'], languageOptions, plugins: { ts: tseslint.plugin }, rules }];
  console.log(JSON.stringify(new Linter().verify(require('node:fs').readFileSync(source, 'utf8'), config, 'a.ts')));`;

test('the built linter finds what the installed one does, under every rule that a course could ask for', async () => {
  const lint = async (...bundle: string[]) =>
    JSON.parse(
      await runIn(
        checkout,
        process.execPath,
        '-e',
        lintWithEveryRule,
        'solution/othello/src/othello.ts',
        ...bundle,
      ),
    );
  const [installed, built] = await Promise.all([lint(), lint(builtPath('linter.js'))]);
  expect(new Set(installed.map(({ ruleId }: { ruleId: string }) => ruleId)).size).toBeGreaterThan(10);
  expect(built).toEqual(installed);
});
