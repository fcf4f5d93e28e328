import { Recent } from '../../basics/recent';

/** A statement at the top of a file, found without the compiler, so that any text at all can be searched. */
export interface Statement {
  /** Of the function, class, enum or variable that it declares. */
  readonly name?: string;
  readonly isExported: boolean;
  /** Its tokens with a space each side, so that layout, comments, quotes and commas make no difference. */
  readonly code: string;
  /** For a class, the code of each method, by name. */
  readonly methods: ReadonlyMap<string, string>;
}

interface Token {
  readonly text: string;
  readonly startsLine: boolean;
  readonly isIndented: boolean;
}

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?|[\p{ID_Continue}$#]+|\S/gu;
const KEYWORD = /^(export|import|function|async|abstract|class|const|let|var|enum|type|interface)$/;
const DECLARATION =
  /^ (export )?(?:default )?(?:async |abstract )?(?:function (?:\* )?|class |(?:const )?enum |const |let |var )([\p{ID_Continue}$]+) /u;
const METHOD =
  /^ (?:(?:public|private|protected|static|override|async|get|set) )*([\p{ID_Continue}$#]+) [(<]/u;

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    tokens.push({
      text: /^['"]/.test(token) ? `"${token.slice(1, -1)}"` : token,
      startsLine: end === 0 || text.slice(end, index).includes('\n'),
      isIndented: index > 0 && text[index - 1] !== '\n',
    });
    end = index + token.length;
  }
  return tokens;
}

function codeOf(tokens: readonly Token[]): string {
  const texts = tokens.map(({ text }) => text).filter((text) => text !== ';' && text !== ',');
  return ` ${texts.join(' ')} `;
}

/** Cuts tokens wherever a statement, or a member of a class, begins. */
function split(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  let depth = 0;
  tokens.forEach((token, index) => {
    const previous = tokens[index - 1]?.text;
    // A bracket that was left open must not swallow the rest of the file.
    if (!token.isIndented && token.text === 'export') depth = 0;
    const isNew = previous === ';' || (token.startsLine && (previous === '}' || KEYWORD.test(token.text)));
    if (index === 0 || (depth === 0 && isNew)) parts.push([]);
    parts[parts.length - 1].push(token);
    if (/^[({[]$/.test(token.text)) depth++;
    else if (/^[)}\]]$/.test(token.text)) depth = Math.max(0, depth - 1);
  });
  return parts;
}

function methodsOf(tokens: readonly Token[]): Map<string, string> {
  if (!tokens.slice(0, 4).some(({ text }) => text === 'class')) return new Map();
  const body = tokens.slice(tokens.findIndex(({ text }) => text === '{') + 1, -1);
  const methods = new Map<string, string>();
  for (const code of split(body).map(codeOf)) {
    const name = METHOD.exec(code)?.[1];
    if (name !== undefined) methods.set(name, (methods.get(name) ?? '') + code);
  }
  return methods;
}

function readStatements(text: string): Statement[] {
  return split(tokensOf(text)).map((tokens) => {
    const code = codeOf(tokens);
    const [, exported, name] = DECLARATION.exec(code) ?? [];
    return { name, isExported: exported !== undefined, code, methods: methodsOf(tokens) };
  });
}

/** Several steps read each of a student's files, one step after another. */
const lately = new Recent<readonly Statement[]>(16);

export function statementsIn(text: string): readonly Statement[] {
  return lately.get(text, () => readStatements(text));
}

/** The code of each name that the statements declare. A function's overloads count as one. */
export function codeByName(statements: readonly Statement[]): Map<string, string> {
  const declared = new Map<string, string>();
  for (const { name, code } of statements)
    if (name !== undefined) declared.set(name, (declared.get(name) ?? '') + code);
  return declared;
}

export function wordsIn(text: string): Set<string> {
  return new Set(tokensOf(text).map((token) => token.text));
}
