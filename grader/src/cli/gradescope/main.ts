import { autograde } from './autograde';

process.exitCode = autograde(process.argv[2]);
