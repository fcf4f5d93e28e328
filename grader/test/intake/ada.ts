// One invented student's work on Tiles, and a short way to read a download of it.
import { right, tiles } from './invented-class';
import { zip, type Packed } from './packing';
import { readZipped } from './read';

export const assignment = tiles();
export const read = async (...rest: [Packed, string?, object?]) =>
  (await readZipped(assignment, ...rest)).submissions;
export const work = zip(right);
export const ada = { id: 'ada_okafor', first: 'Ada', last: 'Okafor', files: { 'work.zip': work } };
export const utc = (time: string) => Date.parse(`${time}Z`);
