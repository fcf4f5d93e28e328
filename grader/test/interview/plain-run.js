// Answers questions in plain Node, with none of the grader's code. Each run loads its project afresh.
const { readFileSync } = require('node:fs');
const path = require('node:path');
const { inspect } = require('node:util');

const AsyncFunction = (async () => {}).constructor;
const shown = (value) => inspect(value, { depth: null, compact: true, breakLength: Infinity });
const print = console.log;
console.log = () => {};

/** Each file ends by exporting `inScope`, so that what it does not export can be called too. */
function lookUp(name, files) {
  for (const file of files) {
    const found = require(file).inScope(name);
    if (found !== undefined && !(name in globalThis)) return found;
  }
}

async function answer({ folder, files, lines }) {
  for (const key of Object.keys(require.cache))
    if (key.startsWith(folder)) Reflect.deleteProperty(require.cache, key);
  const afterLoop = [];
  globalThis.afterLoop = (value) => afterLoop.push(shown(value));
  const paths = files.map((file) => path.join(folder, file));
  const words = [...new Set(lines.join('\n').match(/[a-z_]\w*/gi))];
  const names = words.filter(
    (word) => !lines.some((line) => line.startsWith(`const ${word} `)) && lookUp(word, paths),
  );
  const run = new AsyncFunction(...names, `${lines.slice(0, -1).join('\n')}\nreturn [${lines.at(-1)}];`);
  try {
    const [value] = await run(...names.map((name) => lookUp(name, paths)));
    return { gives: shown(value), afterLoop };
  } catch (error) {
    return { gives: `It throws ${error.constructor.name}: ${error.message}`, afterLoop };
  }
}

(async () => {
  const answers = [];
  for (const run of JSON.parse(readFileSync(0, 'utf8'))) answers.push(await answer(run));
  print(JSON.stringify(answers));
})();
