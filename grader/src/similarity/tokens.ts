import ts from 'typescript';

const Kind = ts.SyntaxKind;

/** A declaration or a class member, as tokens that survive renaming and reformatting. */
export interface Passage {
  readonly tokens: string[];
  /** The line of each token. */
  readonly lines: number[];
}

/** The library's own names cannot be changed by a copier, and they tell one approach from another. */
const LIBRARY_NAMES = new Set(
  [Array.prototype, String.prototype, Map.prototype, Set.prototype, Array, Math, Number, Object].flatMap(
    Object.getOwnPropertyNames,
  ),
);
const LAYOUT = new Set([
  Kind.OpenBraceToken,
  Kind.CloseBraceToken,
  Kind.SemicolonToken,
  Kind.CommaToken,
  Kind.ExportKeyword,
]);
const STARTS_DECLARATION = new Set([
  Kind.ExportKeyword,
  Kind.ImportKeyword,
  Kind.FunctionKeyword,
  Kind.ClassKeyword,
  Kind.ConstKeyword,
  Kind.LetKeyword,
  Kind.VarKeyword,
  Kind.InterfaceKeyword,
  Kind.TypeKeyword,
  Kind.EnumKeyword,
]);
const ENDS_VALUE = new Set([
  Kind.NumericLiteral,
  Kind.StringLiteral,
  Kind.CloseParenToken,
  Kind.CloseBracketToken,
  Kind.CloseBraceToken,
  Kind.ThisKeyword,
  Kind.PlusPlusToken,
  Kind.MinusMinusToken,
  Kind.PrivateIdentifier,
  Kind.ExclamationToken,
]);
const SAME_AS = new Map([
  [Kind.LetKeyword, Kind.ConstKeyword],
  [Kind.VarKeyword, Kind.ConstKeyword],
  [Kind.EqualsEqualsToken, Kind.EqualsEqualsEqualsToken],
  [Kind.ExclamationEqualsToken, Kind.ExclamationEqualsEqualsToken],
  [Kind.NoSubstitutionTemplateLiteral, Kind.StringLiteral],
  [Kind.PrivateIdentifier, Kind.Identifier],
]);

/**
 * Splits a file into passages, so that their order does not matter. It uses TypeScript's scanner and not its
 * parser, because the scanner takes linear time on any text and does not mind a syntax error.
 */
export function passagesOf(text: string): Passage[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, ts.LanguageVariant.Standard, text);
  const passages: Passage[] = [{ tokens: [], lines: [] }];
  const open: ('class' | 'block' | 'template')[] = [];
  let previous: ts.SyntaxKind = Kind.Unknown;
  let inClassHeading = false;
  let line = 1;
  let nextBreak = text.indexOf('\n');
  let noRegexBefore = 0;

  for (let kind = scanner.scan(); kind !== Kind.EndOfFileToken; previous = kind, kind = scanner.scan()) {
    for (; nextBreak >= 0 && nextBreak < scanner.getTokenStart(); line++)
      nextBreak = text.indexOf('\n', nextBreak + 1);
    const startsPassage =
      open.length === 0
        ? STARTS_DECLARATION.has(kind) && (scanner.hasPrecedingLineBreak() || endsStatement(previous))
        : open.length === 1 && open[0] === 'class' && endsStatement(previous) && kind >= Kind.Identifier;
    if (startsPassage) passages.push({ tokens: [], lines: [] });

    const isSlash = kind === Kind.SlashToken || kind === Kind.SlashEqualsToken;
    if (
      isSlash &&
      !isName(previous) &&
      !ENDS_VALUE.has(previous) &&
      scanner.getTokenStart() >= noRegexBefore
    ) {
      kind = scanner.reScanSlashToken();
      // An unclosed pattern is searched to the end of its line, so it is tried only once a line.
      if (scanner.isUnterminated()) noRegexBefore = nextBreak < 0 ? text.length : nextBreak;
    }
    if (kind === Kind.CloseBraceToken && open.pop() === 'template') kind = scanner.reScanTemplateToken(false);
    if (kind === Kind.TemplateHead || kind === Kind.TemplateMiddle) open.push('template');
    if (kind === Kind.OpenBraceToken) open.push(inClassHeading ? 'class' : 'block');
    inClassHeading = kind === Kind.ClassKeyword || (inClassHeading && kind !== Kind.OpenBraceToken);
    if (LAYOUT.has(kind)) continue;

    const passage = passages[passages.length - 1];
    passage.tokens.push(tokenOf(kind, previous, scanner));
    passage.lines.push(line);
  }
  return passages.filter(({ tokens }) => tokens.length > 0 && tokens[0] !== String(Kind.ImportKeyword));
}

function endsStatement(kind: ts.SyntaxKind): boolean {
  return kind === Kind.SemicolonToken || kind === Kind.CloseBraceToken || kind === Kind.OpenBraceToken;
}

/** Words such as `from` and `type` are keywords only in some places, and make good variable names. */
function isName(kind: ts.SyntaxKind): boolean {
  return kind === Kind.Identifier || (kind > Kind.LastFutureReservedWord && kind <= Kind.LastKeyword);
}

function tokenOf(kind: ts.SyntaxKind, previous: ts.SyntaxKind, scanner: ts.Scanner): string {
  if (kind === Kind.NumericLiteral) return `#${scanner.getTokenValue()}`;
  const isMember =
    (previous === Kind.DotToken || previous === Kind.QuestionDotToken) && kind >= Kind.Identifier;
  if (isMember && LIBRARY_NAMES.has(scanner.getTokenValue())) return scanner.getTokenValue();
  return String(isMember || isName(kind) ? Kind.Identifier : (SAME_AS.get(kind) ?? kind));
}
