// Run in a project's folder, with its own packages. It prints what Vitest or Mocha makes of the project's settings.
const [runner, ...args] = JSON.parse(process.env.PLAYMARK_PROBE);

async function askVitest() {
  const { createVitest, parseCLI } = await import('vitest/node');
  const { filter, options } = parseCLI(['vitest', ...args]);
  const vitest = await createVitest('test', { ...options, watch: false });
  const found = await (vitest.globTestSpecifications ?? vitest.globTestFiles).call(vitest, filter);
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const aliases = (vitest.vite ?? vitest.server).config.resolve.alias.map(({ find, replacement }) =>
    typeof find === 'string'
      ? [`^${escaped(find)}(/.*)?$`, `${replacement}$1`]
      : [`(?:${find.source})(.*)$`, `${replacement}$${new RegExp(`${find.source}|`).exec('').length}`],
  );
  const { setupFiles, clearMocks, mockReset, restoreMocks } = vitest.config;
  const config = { clearMocks, resetMocks: mockReset, restoreMocks };
  return { suites: found.map((spec) => spec.moduleId ?? spec[1]), setup: setupFiles, aliases, config };
}

/** Before 6.2, Mocha has no function that reads its settings and finds its files. */
function askOldMocha(load) {
  const { existsSync, readFileSync } = load('node:fs');
  const optsFile = args.includes('--opts') ? args[args.indexOf('--opts') + 1] : 'test/mocha.opts';
  const opts = existsSync(optsFile) ? readFileSync(optsFile, 'utf8').replace(/^#.*$/gm, '') : '';
  const words = [...opts.split(/\s+/).filter(Boolean), ...args].flatMap((word) =>
    word.startsWith('--') ? word.split(/=(.*)/, 2) : word,
  );
  const valuesOf = (flag) => words.filter((_, index) => flag.test(words[index - 1]));
  const withValue =
    /^(-[fgORrstu]|--(compilers|exclude|f?grep|file|globals|opts|reporter(-options)?|require|retries|slow|timeouts?|ui|(watch-)?extensions?))$/;
  const named = words.filter((word, index) => !word.startsWith('-') && !withValue.test(words[index - 1]));
  const extensions = valuesOf(/^--(compilers|(watch-)?extensions?)$/).flatMap((list) =>
    list.replace(/:[^,]*/g, '').split(','),
  );
  const { lookupFiles } = load('mocha/lib/utils');
  const suites = (named.length > 0 ? named : ['test']).flatMap((spec) =>
    lookupFiles(spec, ['js', ...extensions], words.includes('--recursive')),
  );
  return { suites, setup: valuesOf(/^(-r|--require|--file)$/), aliases: [] };
}

async function askMocha() {
  const load = (await import('node:module')).createRequire(`${process.cwd()}/`);
  if (/^([0-5]|6\.[01])\./.test(load('mocha/package.json').version)) return askOldMocha(load);
  const options = load('mocha/lib/cli/options').loadOptions(args);
  const { extension, recursive, file = [], ignore = [], require: required = [] } = options;
  const spec = options._.length > 0 ? options._ : ['test'];
  const found = load('mocha/lib/cli/collect-files')({ spec, extension, recursive, ignore, file: [] });
  return { suites: found.files ?? found, setup: [...required, ...file], aliases: [] };
}

(runner === 'vitest' ? askVitest() : askMocha()).then((answer) =>
  process.stdout.write(`\n${JSON.stringify(answer)}\n`, () => process.exit()),
);
