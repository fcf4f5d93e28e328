const path = require('node:path');
const { currentBuild } = require('../scripts/build/current');

/** Runs one of the programs in scripts/build/targets.js. */
module.exports = function start(target) {
  let folder;
  try {
    folder = currentBuild();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  require(path.join(folder, `${target}.js`));
};
