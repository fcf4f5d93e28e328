// Playmark uses parts of some tools that any release may change, so it runs only with the versions that it was tested on.
// A handout carries this file too.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** The dependencies that the project in `root` names by an exact version. */
function pinsOf(root) {
  const { dependencies } = readJson(path.join(root, 'package.json'));
  return Object.fromEntries(
    Object.entries(dependencies).filter(([, version]) => /^\d+\.\d+\.\d+$/.test(version)),
  );
}

function requirePins(root, pins) {
  const { paths } = createRequire(path.join(root, 'package.json')).resolve;
  const faults = Object.entries(pins).flatMap(([name, wanted]) => {
    const manifest = paths(name)
      .map((folder) => path.join(folder, name, 'package.json'))
      .find(existsSync);
    if (manifest === undefined) return [`${name} is not installed`];
    const { version } = readJson(manifest);
    return version === wanted ? [] : [`${name} is ${version}, but must be ${wanted}`];
  });
  if (faults.length === 0) return;
  const others =
    faults.length > 1 ? `, and ${faults.length - 1} more of the tools are missing or differ` : '';
  throw new Error(`The package ${faults[0]}${others}. Run: npm install`);
}

module.exports = { pinsOf, requirePins };
