import { autograde } from './autograde';

void autograde(process.argv[2]).then((status) => (process.exitCode = status));
