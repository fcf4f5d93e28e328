// Builds every target into dist/<digest of the sources>/. Any number of processes may do so at once.
const { randomUUID } = require('node:crypto');
const fs = require('node:fs');
const { isBuiltin } = require('node:module');
const path = require('node:path');
const esbuild = require('esbuild');
const { root, sourceFiles, sourceDigest, folderFor } = require('./current');
const targets = require('./targets');

const dist = path.join(root, 'dist');
const BUILDS_KEPT = 5;
const DAY_MS = 24 * 60 * 60 * 1000;

const leaveOut = (filter) => ({
  name: 'leave out',
  setup: (build) => build.onResolve({ filter }, () => ({ external: true })),
});

async function buildTarget(name, { entry, options, without }, folder) {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { [name]: `./grader/src/${entry}` },
    outdir: folder,
    bundle: true,
    metafile: true,
    target: 'node20',
    legalComments: 'none',
    logLevel: 'error',
    tsconfigRaw: {},
    // In strict code, a stack trace gives away no function and no `this`.
    banner: { js: '"use strict";' },
    plugins: without ? [leaveOut(without)] : [],
    ...options,
  });
  return metafile;
}

/** The packages that a target loads as it runs. */
function packagesOf({ alsoLoads = [] }, { outputs }) {
  const imports = Object.values(outputs).flatMap((output) => output.imports.map((each) => each.path));
  const names = imports.filter((name) => !name.startsWith('.') && !isBuiltin(name));
  return [...new Set([...names.map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]), ...alsoLoads])];
}

/** The folders of the packages whose code is copied into the build. */
function bundledFolders(metafiles) {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  return new Set(inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
}

const nameOf = (folder) => folder.replace(/.*node_modules\//, '');

function licences(metafiles) {
  const folders = bundledFolders(metafiles);
  const texts = [...folders].sort().flatMap((folder) =>
    fs
      .readdirSync(path.resolve(root, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${nameOf(folder)}\n\n${fs.readFileSync(path.resolve(root, folder, file))}`),
  );
  return [`Playmark\n\n${fs.readFileSync(path.join(root, 'LICENSE'))}`, ...new Set(texts)].join('\n\n');
}

async function buildInto(folder, digest) {
  const names = Object.keys(targets);
  const metafiles = await Promise.all(names.map((name) => buildTarget(name, targets[name], folder)));
  for (const file of sourceFiles().filter((each) => /^grader\/src\/(?!.*\.tsx?$)/.test(each))) {
    fs.cpSync(path.join(root, file), path.join(folder, path.relative('grader/src', file)));
  }
  const packagesFor = (name) => packagesOf(targets[name], metafiles[names.indexOf(name)]);
  const inWorker = bundledFolders(['worker', 'linter'].map((name) => metafiles[names.indexOf(name)]));
  const workerPackages = [...new Set([...packagesFor('worker'), ...[...inWorker].map(nameOf)])];
  const forStudents = names.filter((name) => targets[name].handout);
  const handout = {
    files: [...forStudents.map((name) => `${name}.js`), 'build.json', 'licences.txt'],
    packages: [...new Set(forStudents.flatMap(packagesFor))],
  };
  fs.writeFileSync(path.join(folder, 'build.json'), JSON.stringify({ digest, workerPackages, handout }));
  fs.writeFileSync(path.join(folder, 'licences.txt'), licences(metafiles));
}

/** A run that began before the sources changed still starts workers from its own build, so recent ones stay. */
function removeOldBuilds() {
  const builds = fs
    .readdirSync(dist)
    .filter((name) => name !== 'types')
    .map((name) => path.join(dist, name))
    .map((folder) => ({ folder, made: fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.made - a.made);
  for (const { folder, made } of builds.slice(BUILDS_KEPT)) {
    if (Date.now() - made > DAY_MS) fs.rmSync(folder, { recursive: true, force: true });
  }
}

async function build() {
  const digest = sourceDigest();
  const folder = folderFor(digest);
  fs.mkdirSync(dist, { recursive: true });
  removeOldBuilds();
  const draft = path.join(dist, `draft-${randomUUID()}`);
  try {
    await buildInto(draft, digest);
    // If a file was saved meanwhile, the draft may mix two versions. The caller will ask again.
    if (sourceDigest() === digest) fs.renameSync(draft, folder);
  } catch (error) {
    // Another process may have finished the same build first.
    if (!fs.existsSync(folder)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

build().catch((error) => {
  // esbuild has printed its own errors.
  if (error.errors === undefined) console.error(error.message);
  process.exitCode = 1;
});
