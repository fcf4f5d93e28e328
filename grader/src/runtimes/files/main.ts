// The script that gives a sandbox `fs` and `stream`. It is sent only with code that imports one of them.
export { default as stream } from 'node:stream';
export { openVolume } from './volume';
