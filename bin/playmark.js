#!/usr/bin/env node
// Playmark runs from its TypeScript source, so a checkout and an installed copy need no build step.
require('../grader/src/course/load-typescript.js');
require('../grader/src/cli/main');
