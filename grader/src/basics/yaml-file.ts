import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { InputError } from './input-error';
import { didYouMean } from './suggest';

export type YamlPath = readonly PropertyKey[];

export interface YamlFile<T> {
  readonly value: T;
  lineOf(path: YamlPath): number | undefined;
  /** An error at the line of the setting. */
  fault(path: YamlPath, message: string): InputError;
}

const typeNames: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, like [a, b]',
  object: 'a set of settings, like { name: value }',
  record: 'a set of settings, like { name: value }',
};

/** Where a setting is written or, if it is not, the nearest thing that holds it. */
function offsetOf(document: Document, path: YamlPath): number | undefined {
  let node: unknown = document.contents;
  let offset = isNode(node) ? node.range?.[0] : undefined;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    const place: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(place)) break;
    offset = place.range?.[0];
    node = pair ? pair.value : place;
  }
  return offset;
}

function pathText(path: YamlPath): string {
  return path.filter((step) => typeof step === 'string').join('.') || 'the file';
}

/** Says what a setting must be, for the issues whose schema gives no words of its own. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing. Add it.';
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'number' && typeof issue.input === 'string') {
        return 'must be a number, like 2 or 2.5, with no quotation marks or unit.';
      }
      return `must be ${typeNames[issue.expected] ?? issue.expected}.`;
    case 'invalid_value':
      return `cannot be ${JSON.stringify(issue.input)}.${didYouMean(String(issue.input), issue.values.map(String))}`;
    case 'too_small':
      if (issue.origin !== 'number') return 'cannot be empty.';
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
    case 'too_big':
      return `must be at most ${issue.maximum}.`;
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as z.ZodObject).shape ?? {});
      return `has no setting called "${issue.keys[0]}".${didYouMean(issue.keys[0], known)}`;
    }
    default:
      return undefined;
  }
}

/** Of the forms that a setting may take, reports on the one that the author was plainly writing. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const inner = issue.errors.flat().find((each) => each.path.length > 0);
  return inner ? innermost({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

/** Reads YAML of a given shape. Each fault is reported with its file, line and remedy. */
export function parseYaml<T>(text: string, file: string, schema: z.ZodType<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const [syntax] = document.errors;
  if (syntax !== undefined) {
    const remedy = 'Indent with spaces, and put quotation marks round text that holds ": " or " #".';
    const message =
      syntax.code === 'DUPLICATE_KEY' ? 'this is set twice. Remove one.' : `${syntax.message}. ${remedy}`;
    throw InputError.at(file, lineCounter.linePos(syntax.pos[0]).line, message);
  }
  const lineOf = (path: YamlPath): number => lineCounter.linePos(offsetOf(document, path) ?? 0).line || 1;
  const fault = (path: YamlPath, message: string): InputError => InputError.at(file, lineOf(path), message);

  let plain: unknown;
  try {
    // A setting with nothing after its colon is one that is not set.
    plain = JSON.parse(JSON.stringify(document.toJS() ?? {}, (_, value) => value ?? undefined));
  } catch (error) {
    throw fault(
      [],
      `${(error as Error).message.split('\n')[0]}. Put quotation marks round text that starts with "*".`,
    );
  }
  const parsed = schema.safeParse(plain, { error: wording });
  if (parsed.success) return { value: parsed.data, lineOf, fault };
  const messages = parsed.error.issues.map(innermost).map((issue) => {
    const place = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
    return fault(place, `${pathText(issue.path)} ${issue.message}`).message;
  });
  throw new InputError(messages.slice(0, 20).join('\n'));
}
