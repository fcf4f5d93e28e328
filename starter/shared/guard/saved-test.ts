import type { Fault, FaultDetails } from './fault';
import type { Replay } from './replay';
import { sourceText, Unwritable } from './source-text';

export interface SavedTest {
  /** The function's name, for the file's. */
  readonly name: string;
  readonly text: string;
}

/** The game's chance, which a test replaces with the numbers that it gave. */
export type Chance = () => number;

/** A stub needs no test to show that it is one. */
export function canReplay(fault: Fault | undefined): boolean {
  return fault?.details.replay !== undefined && fault.details.kind !== 'not-written';
}

const moduleOf = (file: string): string => file.replace(/^src\/|\.ts$/g, '');
const quoted = (text: string): string => sourceText(text, () => undefined);
const comment = (text: string): string => `// ${text.replace(/\s+/g, ' ')}`;

function assertionLines(
  { kind, changedIndex = 0 }: FaultDetails,
  call: string,
  args: string[],
  contract?: string,
): string[] {
  if (kind === 'changed') {
    const changed = args[changedIndex];
    return [
      `const before = JSON.stringify(${changed});`,
      `${call};`,
      `expect(JSON.stringify(${changed})).toBe(before);`,
    ];
  }
  if (kind === 'random')
    return [
      "const mathRandom = jest.spyOn(Math, 'random');",
      `${call};`,
      'const calls = mathRandom.mock.calls.length;',
      'mathRandom.mockRestore();',
      'expect(calls).toBe(0);',
    ];
  const advice = '// Work out the right result by hand, and add: expect(result).toEqual(…);';
  if (kind !== 'shape') return [`expect(() => ${call}).not.toThrow();`];
  if (contract === undefined)
    throw new Unwritable('the game does not say what it expects in a way that a test can use');
  return [
    `const result = ${call};`,
    `const complaint = ${contract}.expects(${['result', ...args].join(', ')});`,
    'expect(complaint).toBeUndefined();',
    advice,
  ];
}

/**
 * A test file that makes the faulty call again, and fails until it is mended.
 * @param hasContract Whether the game's table of contracts has one under this path.
 * @throws Unwritable, with the reason.
 */
export function savedTest(
  details: FaultDetails,
  chance: Chance,
  hasContract: (path: readonly string[]) => boolean,
): SavedTest {
  const { replay, rule, problem } = details;
  if (replay === undefined) throw new Unwritable('it did not come from one call that can be made again');
  const calls = [...('history' in replay.on ? replay.on.history : []), replay];
  const [first] = calls;
  const { file } = first.on as { file: string };
  let usesChance = false;
  const write = (value: unknown): string =>
    sourceText(value, (part) => (part === chance ? ((usesChance = true), 'random') : undefined));
  const callText = (call: Replay, args: readonly string[]): string =>
    `${call === first ? (call.isNew ? 'new ' : '') : 'subject.'}${call.name}(${args.join(', ')})`;

  const earlier = calls
    .slice(0, -1)
    .map((call) => `${call === first ? 'const subject = ' : ''}${callText(call, call.args.map(write))};`);
  const values = replay.args.map(write);
  const isNamed = (index: number): boolean =>
    typeof replay.args[index] === 'object' && replay.args[index] !== null;
  const args = values.map((value, index) => (isNamed(index) ? `argument${index + 1}` : value));
  const path = [moduleOf(file), first.name, ...(first === replay ? [] : ['members', replay.name])];
  const contract = hasContract(path) ? `contracts[${quoted(path[0])}].${path.slice(1).join('.')}` : undefined;
  const drawn = calls.flatMap((call) => call.drawn);
  const body = [
    ...(usesChance
      ? [
          `const numbers = ${write(drawn.length > 0 ? drawn : [0.5])};`,
          'let turn = 0;',
          // Mended code may draw more numbers, and may go on until it gets a new one.
          'const random = () => numbers[turn++] ?? (turn * 0.618034) % 1;',
        ]
      : []),
    ...earlier,
    ...values.flatMap((value, index) => (isNamed(index) ? [`const ${args[index]}: any = ${value};`] : [])),
    ...assertionLines(details, callText(replay, args), args, contract),
  ];
  const lines = [
    comment(`Saved from the game. ${problem}`),
    ...(rule ? [comment(rule)] : []),
    `import { ${first.name} } from ${quoted(`../src/${moduleOf(file)}`)};`,
    ...(details.kind === 'shape' ? ["import { contracts } from '../ui/contracts';"] : []),
    '',
    `test(${quoted(`${replay.name} copes with a call from the game`)}, () => {`,
    ...body.map((line) => `  ${line}`),
    '});',
  ];
  return { name: replay.name, text: `${lines.join('\n')}\n` };
}
