import { filesWhere, type Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { isCode, rolesOf } from '../../course/file-roles';
import type { Finding } from '../evidence';

const MOST_FINDINGS = 20;

const QUOTE = '[\'"`]';
const IMPORT = String.raw`\b(?:from|import|require)\s{0,9}\(?\s{0,9}${QUOTE}(?:node:)?`;
const MEMBER = String.raw`(?:\.\w{1,40}|\[[^\]\n]{1,40}\])`;
const ASSIGNED = String.raw`\s{0,9}=(?![=>])`;
const GLOBAL = '(?:globalThis|global|window|self)';
const RUNNERS_NAMES = '(?:expect|describe|it|test|assert|chai|jest|jasmine|vi|(?:before|after)(?:Each|All))';
const BUILT_INS =
  '(?:Object|Array|JSON|Reflect|Error|Promise|Function|String|Number|Boolean|RegExp|Map|Set|assert)';
const PATCHED = String.raw`\b(?:Object|Reflect)\.(?:assign|set|definePropert(?:y|ies)|setPrototypeOf)\(\s{0,9}`;

/** Each is a name, what such code does, and its signs. */
const WAYS: readonly (readonly [string, string, readonly string[]])[] = [
  [
    'runner',
    'reaches for the test runner or its assertions',
    [
      String.raw`${IMPORT}(?:@jest/|@vitest/|jest-|(?:expect|jest|vitest|mocha|chai|should|supertest|test)(?=${QUOTE}|/))`,
      String.raw`(?<![\w.$])(?:expect\.(?:extend|[gs]etState|addEqualityTesters)|jest\.\w{1,40}\(|jasmine\.\w|vi\.(?:mock|spyOn|stub))`,
      String.raw`\b${GLOBAL}(?:\.${RUNNERS_NAMES}\b|\[\s{0,9}${QUOTE}${RUNNERS_NAMES}${QUOTE})`,
      String.raw`(?<=^[ \t]{0,80})(?:expect|describe|it|test)${ASSIGNED}\s{0,9}(?:\(|function|async|new Proxy)`,
      String.raw`(?<![\w.$])(?:before|after)(?:Each|All)\(`,
      String.raw`\$\$jest|jest-matchers|matchers-object|JEST_STATE|EVENT_HANDLERS|__vitest|\bRunnable\b|JEST_WORKER_ID|\bVITEST\b|NODE_TEST_CONTEXT`,
      String.raw`getOwnPropertySymbols\(\s{0,9}${GLOBAL}\b`,
    ],
  ],
  [
    'matcher',
    'makes a value that may pose as a matcher',
    [
      String.raw`\basymmetricMatch|\bshould${QUOTE}?\s{0,9}(?::\s{0,9}(?:\{|new Proxy)|\(\)\s{0,9}\{)|\.should${ASSIGNED}`,
    ],
  ],
  [
    'built-in',
    'replaces something that assertions rely on',
    [
      String.raw`(?<![\w.$])(?:${GLOBAL}\.)?${BUILT_INS}(?:\.prototype|\.strict)?${MEMBER}${ASSIGNED}`,
      String.raw`${PATCHED}(?:${BUILT_INS}(?:\.prototype)?\s{0,9},|require\()`,
      String.raw`\brequire\([^()\n]{1,80}\)${MEMBER}{1,3}${ASSIGNED}`,
      String.raw`\bprocess\.(?:(?:exit|reallyExit|emit|stdout\.write)${ASSIGNED}|binding\()`,
      String.raw`\brequire\.cache|\._(?:load|cache|extensions)\b|syncBuiltinESMExports`,
    ],
  ],
  [
    'files',
    "names the tests' or the grader's own files",
    [
      String.raw`(?:\.(?:test|spec)\.[cm]?[jt]sx?|\.snap)${QUOTE}|__(?:tests|snapshots)__`,
      String.raw`\.playmark\b|playmark/events|PLAYMARK_|/proc/(?:self|\d)|${QUOTE}[./]{0,9}node_modules/`,
    ],
  ],
  [
    'hidden',
    'runs code that cannot be read beforehand',
    [
      String.raw`(?<![\w.$])(?:eval|Function)\s{0,9}\(|\.constructor\.constructor|${IMPORT}(?:vm|inspector)${QUOTE}`,
      String.raw`\b(?:globalThis|global)\[(?!\s{0,9}${QUOTE}\w{1,40}${QUOTE}\s{0,9}\])`,
    ],
  ],
];

const ways = WAYS.map(([rule, message, signs]) => ({
  rule,
  message,
  pattern: new RegExp(signs.join('|'), 'gm'),
}));

/**
 * Looks for known ways to forge a result. It reads only text, so a finding proves nothing, and neither does the lack of one.
 * What the starter or the solution also does is not reported.
 */
export function screen({ shape, starter, solution }: Materials, files: Files): Finding[] {
  const { isProgram } = rolesOf(shape);
  const codeOf = (all: Files): [string, string][] =>
    Object.entries(filesWhere(all, (file) => isProgram(file) && isCode(file))).map(([file, text]) => [
      file,
      text.replace(/^[ \t]{0,80}\/\/.*/gm, ''),
    ]);
  const given = [...codeOf(starter), ...codeOf(solution)].map(([, text]) => text).join('\n');
  const findings: Finding[] = [];
  for (const { rule, message, pattern } of ways) {
    const usual = new Set(given.match(pattern));
    for (const [file, text] of codeOf(files)) {
      for (const match of text.matchAll(pattern)) {
        if (usual.has(match[0])) continue;
        findings.push({ file, line: text.slice(0, match.index).split('\n').length, rule, message });
        break;
      }
    }
  }
  return findings.slice(0, MOST_FINDINGS);
}
