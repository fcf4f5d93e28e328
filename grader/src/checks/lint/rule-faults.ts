import type { Materials } from '../../course/assignment';
import { tryLintSettings } from './check-lint';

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

/** The lint rules of a course that ESLint cannot use, each with what to do. */
export function ruleFaults({ rules, replace }: Materials['lint']): string[] {
  return Object.entries(rules).flatMap(([rule, setting]) => lintFault(rule, setting, replace) ?? []);
}
