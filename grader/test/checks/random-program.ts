import { seededRandom } from '../../src/runtimes/seeded-random';

interface Place {
  depth: number;
  inLoop?: boolean;
  inFunction?: boolean;
  pause?: 'yield' | 'await';
}

/**
 * A program of two files, `p<seed>.ts` and `p<seed>-lib.ts`, whose `step(n)` takes a different path for each `n`.
 * Nearly every statement and arm starts a line, so that a line's number says which is meant.
 */
export function randomProgram(seed: number): Record<string, string> {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <T>(items: T[]): T => items[below(items.length)];
  const oneOf = (makers: (false | undefined | (() => string))[]) => pick(makers.filter((make) => !!make))();
  let names = 0;
  const name = () => `${pick(['v', 'é', '変'])}${names++}`;
  const test = () => `(n + ${below(5)}) % ${2 + below(3)} === 0`;

  function expression(depth: number): string {
    const inner = () => `\n${expression(depth - 1)}`;
    return oneOf([
      () => `n + ${below(9)}`,
      () => `'né 😀'.length`,
      () => `check(n + ${below(9)})`,
      depth > 0 && (() => `(${test()} ?${inner()} :${inner()})`),
      depth > 0 && (() => `(${test()} ${pick(['&&', '||'])}\nNumber(${inner()}))`),
      depth > 0 && (() => `(${test()} &&\n${test()} ||\ncheck(n))`),
      depth > 0 && (() => `([1][n % 2] ??\nNumber(${inner()}))`),
      depth > 0 && (() => `[1, 2].slice(n % 3).map(() =>\nNumber(${inner()})).length`),
      depth > 0 && (() => `typeof (${test()} ?\n() =>\n1 :\nfunction () {\nreturn 2;\n})`),
    ]);
  }

  const block = (place: Place) => `{\n${statements({ ...place, depth: place.depth - 1 })}\n}`;
  const arm = (place: Place) => (below(3) > 0 ? block(place) : `\n${jump(place)}`);
  const body = (depth: number, pause?: Place['pause']) => block({ depth, inFunction: true, pause });
  const statements = (place: Place) =>
    Array.from({ length: 1 + below(3) }, () => statement(place)).join('\n');

  function jump({ inLoop, inFunction }: Place): string {
    return oneOf([
      () => `check(n + ${below(9)});`,
      () => `throw new Error('ça');`,
      inFunction && (() => `return ${expression(1)};`),
      inLoop && (() => pick(['break;', 'continue;'])),
    ]);
  }

  function compound(place: Place): string {
    const id = name();
    const looping = { ...place, inLoop: true };
    const loop = () => block(looping);
    const clause = (head: string) => `${head}: ${pick(['n += 0;', block(place)])}${pick(['\nbreak;', ''])}`;
    const { depth } = place;
    return oneOf([
      () => `if (${test()}) ${arm(place)}`,
      () => `if (${test()}) ${arm(place)}\nelse ${arm(place)}`,
      () => `if (${test()}) ${block(place)}\nelse if (${test()}) ${block(place)}\nelse ${block(place)}`,
      () => `for (let ${id} = 0; ${id} < n % 3; ${id}++) ${arm(looping)}`,
      () => `for (const ${id} ${pick(['of', 'in'])} [1, 2].slice(n % 3)) ${loop()}`,
      () => `let ${id} = n % 3;\nwhile (${id}-- > 0) ${loop()}`,
      () => `do ${loop()} while (false);`,
      () =>
        `${id}:\nfor (const a of [1, 2]) {\nfor (const b of [a]) {\nif (${test()})\ncontinue ${id};\n${statement({ ...looping, depth: 0 })}\n}\nn += 0;\n}`,
      () => `switch (n % 4) {\ncase 9:\n${clause('case 0')}\n${clause('case 1')}\n${clause('default')}\n}`,
      () => `try ${block(place)} catch ${block(place)}`,
      () => `try ${block(place)} ${pick(['', `catch (error) ${block(place)} `])}finally ${block(place)}`,
      () => `function ${id}(n: number, m = check(n + 1)) ${body(depth)}\nif (${test()})\n${id}(n);`,
      () => `const ${id} = (n: number) =>\n() => ${body(depth)};\n${id}(n + 1)${pick(['()', ''])};`,
      () =>
        `function* ${id}() ${body(depth, 'yield')}\n${pick([`${id}();`, `${id}().next();`, `[...${id}()];`])}`,
      () => `const ${id} = async () => ${body(depth, 'await')};\nlater.push(${id}().catch(String));`,
      () =>
        [
          `class ${id} {`,
          `field = ${expression(1)};`,
          `static shared = ${expression(1)};`,
          `constructor() ${body(depth)}`,
          `get size() ${body(1)}`,
          `static ${block({ depth: 1 })}`,
          `method() ${body(depth)}`,
          `last = () =>\nn;`,
          `}`,
          pick([`new ${id}().method();`, `new ${id}().size;`, `new ${id}().last();`, `${id}.shared;`]),
        ].join('\n'),
    ]);
  }

  function statement(place: Place): string {
    if (place.depth > 0 && below(4) > 0) return compound(place);
    return oneOf([
      () => `const ${name()} = ${expression(2)};`,
      () => `String(${expression(2)});`,
      () => `/* 😀 ünï */ n += 1;`,
      below(3) === 0 && (() => jump(place)),
      place.pause && (() => `${place.pause} (${expression(1)});`),
    ]);
  }

  const lastStatement = () =>
    pick([
      '',
      `if (require.main === module) {\nconsole.log('main');\n}`,
      `for (const item of [1, 2]) {\nn += item;\n}`,
      `for (const item of []) {\nn += item;\n}`,
      `while (n < 0)\nn++;`,
      `try ${block({ depth: 1 })} catch {\nn = 0;\n}`,
    ]);
  const lib = [
    `export const later: Promise<unknown>[] = [];`,
    `let n = ${below(9)};`,
    `export function check(value: number): number {\nif (value % 5 === 0)\nthrow new RangeError('five');\nreturn value;\n}`,
    `export function* turns(n: number) {\nyield 0;\n${statements({ depth: 1, inFunction: true, pause: 'yield' })}\nyield 1;\nconst unused = () =>\n1;\n${statements({ depth: 0, inFunction: true, pause: 'yield' })}\n}`,
    lastStatement(),
  ];
  const main = [
    `import { check, later, turns } from './p${seed}-lib';`,
    `let n = ${below(9)};`,
    `const kept = turns(n);`,
    `function first(n: number) ${body(seed % 5 === 0 ? 3 : 2)}`,
    `async function second(n: number) ${body(1, 'await')}`,
    `export async function step(n: number) {`,
    ...['kept.next()', 'first(n)', 'await second(n)'].map((call) => `try {\n${call};\n} catch {\nn += 1;\n}`),
    `while (later.length > 0)\nawait later.pop();\n}`,
    lastStatement(),
  ];
  const lineEnd = pick(['\n', '\r\n']);
  const text = (lines: string[]) => `${lines.join('\n')}\n`.replaceAll('\n', lineEnd);
  return { [`src/p${seed}.ts`]: text(main), [`src/p${seed}-lib.ts`]: text(lib) };
}
