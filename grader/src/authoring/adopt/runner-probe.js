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

async function askMocha() {
  const load = (await import('node:module')).createRequire(`${process.cwd()}/`);
  const options = load('mocha/lib/cli/options').loadOptions(args);
  const { extension, recursive, file = [], ignore = [], require: required = [] } = options;
  const spec = options._.length > 0 ? options._ : ['test'];
  const found = load('mocha/lib/cli/collect-files')({ spec, extension, recursive, ignore, file: [] });
  return { suites: found.files ?? found, setup: [...required, ...file], aliases: [] };
}

(runner === 'vitest' ? askVitest() : askMocha()).then((answer) =>
  process.stdout.write(`\n${JSON.stringify(answer)}\n`, () => process.exit()),
);
