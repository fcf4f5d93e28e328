import type { Materials } from '../course/assignment';
import { tryLintSettings } from './lint/check-lint';
import { CONSTRUCT_NAMES, matcherFor } from './structure/constructs';

function lintFault(rule: string, setting: unknown, replace: boolean): string | undefined {
  try {
    // ESLint lets a misspelt rule pass if it is off, and then the rule that was meant stays on.
    const isOff = ['off', 0].includes([setting].flat()[0] as string);
    tryLintSettings({ replace, rules: { [rule]: isOff ? 'error' : setting } });
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    if (/Could not find/.test(message)) {
      return `there is no lint rule called "${rule}". Use a rule of ESLint, or of typescript-eslint as "@typescript-eslint/NAME".`;
    }
    if (/type information/.test(message)) {
      if (setting === 'off' || setting === 0) return undefined;
      return `the lint rule "${rule}" needs type information, which the linter is not given. Remove it.`;
    }
    const reason = message.replace(/^.*Key "[^"]*":/s, '').replace(/\s+/g, ' ');
    return `ESLint cannot use the setting of the lint rule "${rule}": ${reason.trim()}`;
  }
}

/** Mistakes in a course's lint and structure settings, each as `file: what to do`. */
export function staticFaults(materials: Pick<Materials, 'id' | 'lint' | 'structure'>): string[] {
  const { rules, replace } = materials.lint;
  const lint = Object.entries(rules).flatMap(([rule, setting]) => lintFault(rule, setting, replace) ?? []);
  const structure = materials.structure.flatMap(({ id, demand }) =>
    (demand.kind === 'banned' ? demand.constructs : [])
      .filter((construct) => matcherFor(construct) === undefined)
      .map(
        (construct) =>
          `the structure rule "${id}" bans "${construct}", which is not a known construct. ` +
          `Use a member such as ".sort", a dotted name such as "Math.random", or one of: ${CONSTRUCT_NAMES.join(', ')}.`,
      ),
  );
  return [...lint, ...structure].map((fault) => `specs/${materials.id}/assignment.yaml: ${fault}`);
}
