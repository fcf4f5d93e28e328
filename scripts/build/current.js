// Finds the build that matches the sources, and makes it if there is none. Every start runs this, so it loads little.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, readdirSync, readFileSync } = require('node:fs');
const path = require('node:path');
const { pinsOf, requirePins } = require('./pins');

const root = path.resolve(__dirname, '..', '..');
const pins = pinsOf(root);
const SOURCE_FOLDERS = ['grader/src', 'starter/shared', 'scripts/build'];
/** What editors and file managers leave behind. npm does not pack these either. */
const CLUTTER = /^\.|(~|\.orig)$/;

function filesUnder(folder) {
  return readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
    );
}

const sourceFiles = () => SOURCE_FOLDERS.flatMap(filesUnder).sort();

/** It is of contents, not of times, so it is the same in a checkout, in a package and on Windows. */
function sourceDigest() {
  const digest = createHash('sha256').update(JSON.stringify(pins));
  for (const file of sourceFiles()) {
    const text = readFileSync(path.join(root, file), 'latin1').replaceAll('\r\n', '\n');
    digest.update(`${file}\0${text}\0`, 'latin1');
  }
  return digest.digest('hex').slice(0, 16);
}

const folderFor = (digest) => path.join(root, 'dist', digest);

/** The folder of the build. A build is named by its sources and never changes, so none can be stale. */
function currentBuild() {
  requirePins(root, pins);
  for (;;) {
    const folder = folderFor(sourceDigest());
    if (existsSync(folder)) return folder;
    const run = spawnSync(process.execPath, [path.join(__dirname, 'build.js')], { encoding: 'utf8' });
    if (run.status !== 0) throw new Error(`Playmark could not be built.\n${run.error ?? run.stderr}`);
  }
}

module.exports = { root, sourceFiles, sourceDigest, folderFor, currentBuild };
