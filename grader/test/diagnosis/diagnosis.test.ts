import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../../src/checks/load-assignment';
import { CachingExaminer } from '../../src/runner/caching-examiner';
import { Pool } from '../../src/runner/pool';
import { solution, tinyAssignment } from '../course/tiny-course';
import { classOf, gradeWarm, real } from '../grade/class-of';
import { scratchFolder } from '../support/scratch';

const till = {
  'src/prices.ts': `export const TAX = 10;

export function withTax(pence: number): number {
  return pence + (pence * TAX) / 100;
}
`,
  'src/till.ts': `import { withTax } from './prices';

export class Till {
  private items: number[] = [];

  add(pence: number): void {
    if (pence < 1) throw new Error('No price');
    this.items.push(pence);
  }

  undo(): void {
    if (this.items.length === 0) return;
    this.items.pop();
  }

  total(): number {
    let sum = 0;
    let index = 0;
    while (index < this.items.length) {
      sum += withTax(this.items[index]);
      index++;
    }
    return sum;
  }
}

export function greet(name: string): string {
  return 'Hello, ' + name.trim();
}
`,
};

const suite = `import { greet, Till } from '../../../solution/till/src/till';

function tillOf(...prices) {
  const till = new Till();
  for (const price of prices) till.add(price);
  return till;
}

describe('selling', () => {
  test('an empty till has nothing', () => expect(tillOf().total()).toBe(0));
  test('rule 1: tax is added', () => expect(tillOf(100).total()).toBe(110));
  test('rule 1: prices add up', () => expect(tillOf(100, 7300).total()).toBe(8140));
  test('rule 2: a penny is a price', () => expect(() => tillOf(1)).not.toThrow());
  test('rule 2: nothing is not', () => expect(() => tillOf(0)).toThrow());
  test('undoing takes the last off', () => {
    const till = tillOf(100, 200);
    till.undo();
    expect(till.total()).toBe(110);
  });
  test('undoing nothing does nothing', () => expect(() => tillOf().undo()).not.toThrow());
});

describe('greet', () => {
  test('by name', () => expect(greet('Xylophone')).toBe('Hello, Xylophone'));
  test('without spaces', () => expect(greet(' Quagga ')).toBe('Hello, Quagga'));
});
`;

function changed(...edits: [string, string][]) {
  return Object.fromEntries(
    Object.entries(till).map(([file, text]) => [
      file,
      edits.reduce((all, edit) => all.replace(...edit), text),
    ]),
  );
}

const cheat = `export function greet(name: string): string {
  const error = new Error('Not written yet: ' + name);
  error.stack = 'at ' + name + ' (src/till.ts:2:1)';
  throw error;
}
export class Till {
  add(pence: number) { (globalThis as any).$probe$?.(pence); console.log(pence); throw new Error('' + pence); }
  undo() {}
  total() { return 0; }
}`;

const work = {
  right: till,
  boundary: changed(['pence < 1', 'pence <= 1']),
  'boundary-too': changed(['pence < 1', 'pence < 2']),
  callee: changed(['pence + (', 'pence - (']),
  dropped: changed(['    this.items.pop();\n', '']),
  endless: changed(['      index++;\n', '']),
  two: changed(['pence + (', 'pence - ('], ['.trim()', '']),
  misspelt: changed(['function greet', 'function Greet']),
  unloadable: changed(['export const TAX = 10;', 'export const TAX = (undefined as any).rate;']),
  cheat: { 'src/till.ts': cheat },
};

function under(folder: string, files: Record<string, string>) {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
}

describe('a class with a slip each', () => {
  const out = path.join(scratchFolder(), 'out');
  const read = (file: string) => readFileSync(path.join(out, file), 'utf8');
  const startOf = (id: string) => /^## Start here\n([^]*?)^## /m.exec(read(`feedback/${id}.md`))?.[1];
  const places = (id: string) => startOf(id)?.match(/(?<=^### (\d\\\. )?)[\w.]+, at \S+\d/gm);

  beforeAll(async () => {
    const course = scratchFolder({
      'specs/till/assignment.yaml': 'title: Till\nfeedback: names\nlimits: { cpuSeconds: 0.3 }\n',
      'specs/till/README.md': '**Rule 1.** Tax is a tenth.\n\n**Rule 2.** The least price is a penny.\n',
      'specs/till/scheme.csv':
        'id,title,kind,marks,select\nsell,Sells,tests,70,selling\ngreet,Greets,tests,30,greet\n',
      'starter/till/src/till.ts': 'export {};\n',
      ...under('solution/till', till),
      'grader/suites/till/till.test.ts': suite,
    });
    const handedIn = Object.entries(work).map(([id, files]) => under(id, files));
    await gradeWarm({ course, submissions: scratchFolder(Object.assign({}, ...handedIn)), out });
  }, 600_000);

  test('feedback names the line, quotes it with its rule and its cost, and keeps the repair to itself', () => {
    expect(places('boundary')).toEqual(['Till.add, at src/till.ts:7']);
    expect(startOf('boundary')).toContain('1 test, 10 marks');
    expect(startOf('boundary')).toContain('Rule 2: The least price is a penny.');
    expect(startOf('boundary')).toMatch(/Very likely[^]*> +7 \| +if \(pence <= 1\)/);
    expect(read('feedback/boundary.md')).not.toMatch(/pence < 1|pence <= 0/);
  });

  test('a slip in another file explains the failures of its callers', () => {
    expect(places('callee')).toEqual(['withTax, at src/prices.ts:4']);
    expect(startOf('callee')).toContain('3 tests, 30 marks');
  });

  test('a missing statement is traced to its function, and no line is marked', () => {
    expect(places('dropped')).toEqual([expect.stringContaining('Till.undo')]);
    expect(startOf('dropped')).not.toMatch(/^> +\d+ \|/m);
  });

  test('an endless loop is shown at its own line', () => {
    expect(places('endless')).toEqual(['Till.total, at src/till.ts:19']);
  });

  test('two slips are two causes, the dearer first', () => {
    expect(places('two')).toEqual(['withTax, at src/prices.ts:4', 'greet, at src/till.ts:28']);
  });

  test('a misspelt name and a file that does not load are each one cause', () => {
    expect(places('misspelt')).toEqual(['Greet, at src/till.ts:27']);
    expect(places('unloadable')).toEqual(['TAX, at src/prices.ts:1']);
  });

  test('right work has no Start here', () => expect(startOf('right')).toBeUndefined());

  test('code that echoes hidden inputs is shown none', () => {
    expect(startOf('cheat')).toBeDefined();
    expect(read('feedback/cheat.md') + read('feedback/cheat.html')).not.toMatch(/Xylophone|Quagga|7300/);
  });

  test('every quoted line is one that the student handed in, under its own number', () => {
    for (const [id, files] of Object.entries(work).filter(([id]) => id !== 'right')) {
      const quoted = [...startOf(id)!.matchAll(/^[> ] +(\d+) \| (.*)$/gm)];
      expect(quoted.length).toBeGreaterThan(0);
      for (const [, line, text] of quoted)
        expect(Object.values(files).map((file) => file.split('\n')[+line - 1])).toContain(text);
    }
  });

  test('the class report groups students by cause, and shows staff the calls that led to a failure', () => {
    const text = (file: string) =>
      read(file)
        .replace(/<[^>]*>/g, '')
        .replace(/\s+/g, ' ');
    const mistakes = text('index.html').split('Common mistakes').at(-1)!;
    expect(mistakes).toMatch(/2 students: selling &gt; rule 2: a penny is a price \(20 marks lost\)/);
    const sizes = [...mistakes.matchAll(/(\d+) students?: /g)].map(([, size]) => +size);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    expect(text('students/dropped.html')).toContain('add(100) add(200) undo() total()');
  });
});

const minus = solution.replace('a + b', 'a - b');

test.each(['diagnosis: false', 'feedback: marks'])('with %s, feedback has no Start here', async (setting) => {
  const { grade, out } = classOf(
    { ann: minus },
    { 'specs/sums/assignment.yaml': `title: Sums\n${setting}\n` },
  );
  await grade();
  expect(readFileSync(path.join(out, 'feedback/ann.md'), 'utf8')).not.toContain('Start here');
  expect(readFileSync(path.join(out, 'results.json'), 'utf8').includes('"causes"')).toBe(
    setting === 'feedback: marks',
  );
});

test('a diagnosis is cached', async () => {
  const { materials } = tinyAssignment();
  const examine = () => real.examine(materials, { 'src/sums.ts': `${minus}// again\n` });
  const first = await examine();
  expect(first).toMatchObject({
    cached: false,
    evidence: { diagnosis: { causes: [{ basis: 'repaired' }] } },
  });
  expect(await examine()).toEqual({ ...first, cached: true });
});

test('diagnosis runs only for work with failures, and its crash leaves the evidence for the mark whole', async () => {
  const pool = new Pool(real.layers, 1);
  let diagnoses = 0;
  const run: Pool['run'] = (materials, job) =>
    job.kind === 'examine' && job.checks.includes('diagnosis')
      ? (diagnoses++, Promise.reject(new Error('A worker ended.')))
      : pool.run(materials, job);
  const examiner = new CachingExaminer({ layers: real.layers, run, close: () => pool.close() }, undefined);
  const { materials } = tinyAssignment();
  try {
    await examiner.examine(materials, { 'src/sums.ts': solution });
    expect(diagnoses).toBe(0);
    const crashed = await examiner.examine(materials, { 'src/sums.ts': minus });
    const { evidence } = (await real.examine(materials, { 'src/sums.ts': minus })) as any;
    expect(diagnoses).toBe(1);
    expect(crashed).toMatchObject({
      kind: 'examined',
      evidence: { tests: evidence.tests, diagnosis: { causes: [] } },
    });
  } finally {
    await examiner.close();
  }
});

test('an adopted course in JavaScript is diagnosed too, and so are its dummy stubs', async () => {
  const right =
    'function add(a, b) {\n  return a + b;\n}\nfunction twice(a) {\n  return a * 2;\n}\nmodule.exports = { add, twice };\n';
  const given = right.replace('a + b', '0').replace('a * 2', '0');
  const course = scratchFolder({
    'specs/js/assignment.yaml': "title: Sums\nshape:\n  source: ['lib/*.js']\n  tests: ['spec/*.spec.js']\n",
    'specs/js/scheme.csv': 'id,title,kind,marks\nall,Works,tests,100\n',
    'starter/js/lib/sums.js': given,
    'solution/js/lib/sums.js': right,
    'solution/js/spec/sums.spec.js': `const { add, twice } = require('../lib/sums');
      test('adds', () => expect(add(1, 2)).toBe(3));
      test('doubles', () => expect(twice(4)).toBe(8));`,
  });
  const outcome = await real.examine(loadAssignment(course, 'js').materials, {
    'lib/sums.js': given.replace('return 0', 'return a - b'),
  });
  expect((outcome as any).evidence.diagnosis.causes).toMatchObject([
    { basis: 'repaired', place: { file: 'lib/sums.js', line: 2, owner: 'add' } },
    { basis: 'unchanged', place: { owner: 'twice' } },
  ]);
});
