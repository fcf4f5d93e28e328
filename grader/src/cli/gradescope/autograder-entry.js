require('../../course/load-typescript.js');
process.exitCode = require('./autograde').autograde(process.argv[2]);
