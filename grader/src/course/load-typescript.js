// Lets `require` load Playmark's own TypeScript. tsx would otherwise obey the tsconfig.json of
// whichever folder the command was typed in, which may be a student's.
const path = require('node:path');

process.env.TSX_TSCONFIG_PATH = path.join(__dirname, '..', '..', '..', 'tsconfig.json');
require('tsx/cjs');
