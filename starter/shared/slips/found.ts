import type ts from 'typescript';
import type { Code } from './code';
import type { Slip } from './slip';

/** A slip, at a node of the code. */
export interface Found extends Pick<Slip, 'kind' | 'name' | 'other'> {
  readonly node: ts.Node;
}

/** Says whether one node is a slip of some kind. */
export type Finder = (node: ts.Node, code: Code) => Found | undefined;
