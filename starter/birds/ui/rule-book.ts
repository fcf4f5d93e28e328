import { Fault, type Logic } from '../../shared';
import type { Dial, Rule } from '../src/sky';
import { RULE } from './contracts';
import { isVector } from './geometry';

export interface LoadedRule {
  readonly name: string;
  readonly dials: ReadonlyMap<string, Dial>;
  readonly steer: Rule;
}

function isDial(value: unknown): value is Dial {
  const { start, min, max, step } = (value ?? {}) as Dial;
  return [start, min, max, step].every(Number.isFinite) && min <= start && start <= max && step > 0;
}

/** The files in src/rules/. Nothing names them: a new file is a new rule. */
export class RuleBook {
  private readonly audited = new Set<string>();

  constructor(private readonly logic: Logic) {}

  names(): string[] {
    return this.logic.files('rules').map((file) => file.slice('rules/'.length, -'.ts'.length));
  }

  /** Watching for changes to a whole sky is slow, so it is done for one bird of each rule after each call of this. */
  auditAgain(): void {
    this.audited.clear();
  }

  load(name: string): LoadedRule {
    const exported = this.logic.raw<Record<string, unknown>>(`rules/${name}`);
    const subject = `src/rules/${name}.ts`;
    const functionName = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const rule = Object.hasOwn(exported, functionName) ? exported[functionName] : exported.default;
    if (typeof rule !== 'function') {
      throw new Fault({
        kind: 'missing',
        subject: functionName,
        problem: `${subject} must export a function of this name.`,
      });
    }
    const dials = new Map<string, Dial>();
    for (const [dialName, dial] of Object.entries(exported.DIALS ?? {})) {
      if (!isDial(dial)) {
        const problem = `The dial "${dialName}" needs a start between its min and its max, and a step above 0.`;
        throw new Fault({ kind: 'shape', subject, problem });
      }
      dials.set(dialName, dial);
    }
    return { name, dials, steer: this.guarded(`rules/${name}`, functionName, rule as Rule) };
  }

  /** Most calls go straight through. One that goes wrong is handed to the guard, which names the rule and the bird. */
  private guarded(module: string, name: string, rule: Rule): Rule {
    return (bird, sky, settings) => {
      let replay = rule;
      if (this.audited.has(name)) {
        try {
          const velocity = rule(bird, sky, settings);
          if (isVector(velocity)) return velocity;
          replay = () => velocity;
        } catch (error) {
          replay = () => {
            throw error;
          };
        }
      }
      this.audited.add(name);
      return this.logic.callExport([module, name], RULE, replay, bird, sky, settings);
    };
  }
}
