import type { Callable } from './callables';
import type { Chance } from './chance';
import type { Literals, Written } from './literals';
import { quoted, type Recipe } from './recipes';

const WORDS = ['cat', 'level', 'a b', 'Hello', 'abc', 'noon', 'e', 'a', '12', '3,4'];
const LIST_LENGTHS = [2, 2, 3, 3, 3, 4, 5, 5];
const MOST_FIELDS_WRITTEN_OUT = 3;

/** The literals that suit one parameter: those that calls pass for it, and those in its file. */
interface Nearby {
  readonly passed: Written;
  readonly inFile: Written;
}

/** Gives nothing if a part could not be made. */
function enclosed(start: string, parts: readonly (string | undefined)[], end: string): string | undefined {
  return parts.includes(undefined) ? undefined : start + parts.join(', ') + end;
}

function functionGiving(code: string | undefined): string | undefined {
  if (code === 'undefined') return '() => {}';
  return code?.startsWith('{') ? `() => (${code})` : enclosed('() => ', [code], '');
}

/** Writes small arguments, as code. */
export class Inputs {
  /** Code that was run and gave a value of one of the project's types, by the type's name. */
  private readonly made = new Map<string, string[]>();
  /** The types that are not to be written out, since the program may yet make one. */
  awaited: readonly string[] = [];

  constructor(
    private readonly literals: Literals,
    private readonly chance: Chance,
  ) {}

  remember(type: string, code: string): void {
    this.made.set(type, [...new Set([...(this.made.get(type) ?? []), code])]);
  }

  /** One of the shorter ways that are known to make a value of this type. */
  instanceOf(type: string | undefined): string | undefined {
    const known = this.made.get(type ?? '') ?? [];
    return this.chance.ranked(known, (code) => -code.length, 30).at(0);
  }

  /** Gives nothing if some argument cannot be made yet. */
  argumentsFor({ parameters, file }: Callable): string[] | undefined {
    const needed = parameters.findLastIndex(({ isOptional }) => !isOptional) + 1;
    const passed = parameters.slice(0, this.chance.happens(0.6) ? needed : parameters.length);
    const codes = passed.map(({ name, recipe }) =>
      this.value(recipe, { passed: this.literals.forParameter(name), inFile: this.literals.inFile(file) }),
    );
    return codes.every((code) => code !== undefined) ? codes : undefined;
  }

  private value(recipe: Recipe, nearby: Nearby, isInList = false): string | undefined {
    // A board or a game must hold together, so the program's own way to make one is best.
    const fields = recipe.kind === 'object' ? recipe.fields.map(([, { kind }]) => kind) : ['array'];
    const isSmall = fields.length <= MOST_FIELDS_WRITTEN_OUT && !fields.includes('array');
    const made = isSmall ? undefined : this.instanceOf(recipe.name);
    if (made !== undefined || (!isSmall && this.awaited.includes(recipe.name ?? ''))) return made;
    const inner = (part: Recipe): string | undefined => this.value(part, nearby, isInList);
    switch (recipe.kind) {
      case 'number':
        return String(this.number(nearby));
      case 'string':
        return quoted(this.text(nearby));
      case 'literal':
        return recipe.code;
      case 'either':
        return recipe.parts.length > 0 ? inner(this.chance.pick(recipe.parts)) : undefined;
      case 'tuple':
        return enclosed('[', recipe.parts.map(inner), ']');
      case 'array':
        return this.list(recipe.of, nearby, isInList);
      case 'set':
        return enclosed('new Set(', [this.list(recipe.of, nearby, true)], ')');
      case 'map':
        return enclosed('new Map(', [this.list(recipe.of, nearby, true)], ')');
      case 'function':
        return functionGiving(inner(recipe.of));
      case 'object': {
        const key = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : quoted(name));
        const parts = recipe.fields.map(([name, part]) => enclosed(`${key(name)}: `, [inner(part)], ''));
        return parts.length === 0 ? '{}' : enclosed('{ ', parts, ' }');
      }
      default:
        return undefined;
    }
  }

  /** The rows of a grid are all of one length. */
  private list(of: Recipe, nearby: Nearby, isInList: boolean): string | undefined {
    const length = isInList ? 2 : this.chance.pick(of.kind === 'number' ? LIST_LENGTHS : [2, 3]);
    const small = { ...nearby, inFile: { ...nearby.inFile, numbers: [] } };
    return enclosed(
      '[',
      Array.from({ length }, () => this.value(of, small, true)),
      ']',
    );
  }

  /** The numbers that the code compares with are where its branches part. */
  private number({ passed, inFile }: Nearby): number {
    const known = [...passed.numbers, ...inFile.numbers];
    if (known.length === 0 || this.chance.happens(0.6))
      return this.chance.between(this.chance.happens(0.2) ? 0 : 1, 6);
    const number = this.chance.pick(known);
    return Math.abs(number + this.chance.pick(number >= 50 ? [0, 0, 10, 20, 30, -10] : [0, 0, 1, -1]));
  }

  private text({ passed, inFile }: Nearby): string {
    const lists = [passed.texts, passed.texts, passed.texts, inFile.texts, inFile.texts, WORDS];
    const text = this.chance.pick(this.chance.pick(lists.filter((list) => list.length > 0)));
    return text.replace(/\d/g, () => String(this.chance.between(1, 8)));
  }
}
