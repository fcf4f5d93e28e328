require('../course/load-typescript.js');
require('./worker');
