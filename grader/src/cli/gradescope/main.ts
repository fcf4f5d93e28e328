import { autograde, installFor } from './autograde';

const [folder, step] = process.argv.slice(2);
if (step === '--install') installFor(folder);
else void autograde(folder).then((status) => (process.exitCode = status));
