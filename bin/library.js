const path = require('node:path');
const { currentBuild } = require('../scripts/build/current');

// Node finds the names for `import { grade } from 'playmark'` by reading this file, so they are spelt out.
const { grade, adopt, verify, handout, release, explain, InputError } = require(
  path.join(currentBuild(), 'library.js'),
);
module.exports = { grade, adopt, verify, handout, release, explain, InputError };
