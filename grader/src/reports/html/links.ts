import { distinctFileNames, fingerprint } from '../../basics/file-name';
import type { Pair } from '../../similarity/similarity';
import { linkTo } from './html';

/** Where each page of the class report is. The links are from `index.html`. */
export interface Links {
  studentFile(id: string): string;
  student(id: string): string;
  pairFile(pair: Pair): string;
  pair(pair: Pair): string;
}

export function linksFor(ids: readonly string[]): Links {
  const names = distinctFileNames(ids);
  const studentFile = (id: string): string => `${names.get(id)}.html`;
  const pairFile = ({ a, b }: Pair): string => `${fingerprint([a.id, b.kind, b.id])}.html`;
  return {
    studentFile,
    pairFile,
    student: (id) => linkTo('students', studentFile(id)),
    pair: (pair) => linkTo('pairs', pairFile(pair)),
  };
}
