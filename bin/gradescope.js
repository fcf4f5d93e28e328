require('./start')('gradescope');
