// npm runs this after `npm ci`, before `npm pack`, and to install from a git URL. It leaves in dist/ what a package ships.
const { existsSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { root, currentBuild } = require('./current');
const targets = require('./targets');

function writeDeclarations(outDir) {
  const ts = require('typescript');
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const entry = path.join(root, 'grader', 'src', targets.library.entry);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    outDir,
  };
  const program = ts.createProgram([entry], options);

  // Only the declarations that the library's own lead to are written. A Set's loop also visits what is added on the way.
  const needed = new Set([program.getSourceFile(entry)]);
  for (const source of needed) {
    const { diagnostics } = program.emit(source, (file, text) => {
      ts.sys.writeFile(file, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) continue;
        const { resolvedModule } = ts.resolveModuleName(fileName, source.fileName, options, ts.sys);
        needed.add(program.getSourceFile(resolvedModule.resolvedFileName));
      }
    });
    if (diagnostics.length > 0)
      throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}

const build = currentBuild();
const [dist, digest] = [path.dirname(build), path.basename(build)];
const remove = (name) => rmSync(path.join(dist, name), { recursive: true, force: true });
readdirSync(dist)
  .filter((name) => name !== digest && name !== 'types')
  .forEach(remove);

// An empty file says which build the declarations are of, since npm may run this several times in one install.
const marker = path.join(dist, 'types', digest);
if (!existsSync(marker)) {
  remove('types');
  writeDeclarations(path.dirname(marker));
  writeFileSync(marker, '');
}
