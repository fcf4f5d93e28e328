// The build puts this in the place of the package `typescript`.
import type TypeScript from 'typescript';
import { requireKept } from './kept-code';

export default requireKept<typeof TypeScript>('typescript');
