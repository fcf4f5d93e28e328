import { seededRandom } from '../../src/runtimes/seeded-random';
import type { Submission } from '../../src/intake/submission';

/** Functions built at random from the idioms that a whole class uses. Different seeds stand for independent work. */
export function program(seed: number, functions = 8): string[] {
  const random = seededRandom(seed);
  const pick = <T>(...choices: T[]) => choices[Math.floor(random() * choices.length)];
  const value = (depth = 2): string =>
    depth === 0
      ? pick('row', 'column', '0', '1', 'board.length', 'board[row][column]', 'total')
      : pick(
          () => `${value(depth - 1)} ${pick('+', '-', '*', '%')} ${value(depth - 1)}`,
          () => `Math.${pick('min', 'max')}(${value(depth - 1)}, ${value(0)})`,
          () => value(0),
        )();
  const condition = () => `${value(1)} ${pick('<', '===', '>=', '!==')} ${value(1)}`;
  const statement = (depth: number): string =>
    pick(
      () => `total += ${value()};`,
      () => `if (${condition()}) return ${value(1)};`,
      () => `const cells = board.${pick('map', 'filter', 'some')}((line) => ${condition()});`,
      () =>
        depth > 0 ? `for (let row = 0; row < board.length; row++) {\n${statement(depth - 1)}\n}` : 'total++;',
      () =>
        depth > 0
          ? `while (${condition()}) {\n${statement(depth - 1)}\n}`
          : `throw new Error(\`At \${row}\`);`,
    )();
  return Array.from({ length: functions }, (_, index) => {
    const body = Array.from({ length: 5 }, () => statement(2)).join('\n');
    return `export function step${index}(board: number[][], row: number, column: number): number {\nlet total = 0;\n${body}\nreturn total;\n}\n`;
  });
}

/** New names, comments, layout and order, split over two files. */
export function disguised(functions: string[]): Record<string, string> {
  const changed = functions
    .map((text) =>
      text
        .replace(/\b(board|total|cells|line|step\d+)\b/g, (name) => `my_${name.toUpperCase()}`)
        .replace(/\brow\b/g, 'from')
        .replace(/\bcolumn\b/g, 'type')
        .replace(/\) (return [^;]*);/g, ') {\n$1;\n}')
        .replace(/;\n/g, ' // all my own work\n\n')
        .replaceAll('const ', 'let '),
    )
    .reverse();
  return {
    'src/game.ts': `import './more';\n${changed.slice(0, 3).join('/** Mine. */\n')}`,
    'src/more.ts': changed.slice(3).join(''),
  };
}

export function submission(
  id: string,
  code: string[] | Record<string, string>,
  extra: Partial<Submission> = {},
): Submission {
  const files = Array.isArray(code) ? { 'src/game.ts': code.join('') } : code;
  return {
    id,
    name: '',
    aliases: [],
    state: 'received',
    files,
    documents: [],
    notes: [],
    attention: [],
    ...extra,
  };
}
