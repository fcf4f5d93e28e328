/** A test, by its file and by the titles of its `describe` blocks, outermost first, and then its own. */
export interface Titled {
  readonly file: string;
  readonly titles: readonly string[];
}

/** Whether the name is the first few of these parts, joined by ` > `. */
function leads(name: string, parts: readonly string[]): boolean {
  let joined = '';
  return parts.some((part, index) => (joined += (index > 0 ? ' > ' : '') + part.trim()) === name);
}

function endingsOf(file: string): string[] {
  return file.split('/').map((_, index, parts) => parts.slice(index).join('/'));
}

/** The ways to read a name. The first that finds any test is the meaning, so a nested block never joins a top-level one. */
const readings: readonly ((name: string, test: Titled) => boolean)[] = [
  (name, { titles }) => titles.length > 1 && titles[0].trim() === name,
  (name, { file, titles }) => leads(name.replace(/^\.\//, ''), [file, ...titles]),
  (name, { titles }) => leads(name, titles),
  (name, { file, titles }) => endingsOf(file).some((ending) => leads(name, [ending, ...titles])),
  (name, { titles }) => titles.some((_, depth) => leads(name, titles.slice(depth))),
  (name, { file }) => file.startsWith(name.replace(/^\.\//, '').replace(/\/?$/, '/')),
];

/** The tests of a folder, a file, a `describe` at any depth, or one title. `title #2` is the second of that title. */
export function testsNamed<Test extends Titled>(name: string, tests: readonly Test[]): Test[] {
  for (const reading of readings) {
    const found = tests.filter((test) => reading(name.trim(), test));
    if (found.length > 0) return found;
  }
  const [, title, turn] = /^(.+) #([1-9]\d*)$/s.exec(name) ?? [];
  return title === undefined ? [] : testsNamed(title, tests).slice(Number(turn) - 1, Number(turn));
}

/** The names in a `select`. A `|` parts them, unless it is in a title. */
export function namesIn(select: string, tests: readonly Titled[]): string[] {
  if (!select.includes('|') || testsNamed(select, tests).length > 0) return [select];
  return select.split('|').map((name) => name.trim());
}

/** The tests that any of the names finds, in the order of the suites. */
export function testsNamedByAny<Test extends Titled>(
  names: readonly string[],
  tests: readonly Test[],
): Test[] {
  const found = new Set(names.flatMap((name) => testsNamed(name, tests)));
  return tests.filter((test) => found.has(test));
}

/** A name that finds this one of the tests, and no other. */
export function nameOfOnly<Test extends Titled>(test: Test, tests: readonly Test[]): string {
  const name = [test.file, ...test.titles.map((title) => title.trim())].join(' > ');
  const namesakes = testsNamed(name, tests);
  return namesakes.length > 1 ? `${name} #${namesakes.indexOf(test) + 1}` : name;
}

/** What a misspelt name may have meant. */
export function namesAmong(tests: readonly Titled[]): string[] {
  const paths = tests.flatMap(({ file, titles }) => [
    file,
    ...titles.flatMap((title, depth) => [title.trim(), titles.slice(0, depth + 1).join(' > ')]),
    [file, ...titles].join(' > '),
  ]);
  return [...new Set(paths)];
}
