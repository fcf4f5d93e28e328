// All that Jest's parts use of `node:util` and `node:path`.
export { format } from '../../subject/printer';

export { promisify } from '../../subject/lent-promises';

export const sep = '/';
