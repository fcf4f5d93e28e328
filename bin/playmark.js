#!/usr/bin/env node
if (process.argv.includes('--debug')) process.setSourceMapsEnabled(true);
require('./start')('cli');
