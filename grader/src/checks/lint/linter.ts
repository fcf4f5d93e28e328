import { builtPath } from '../../basics/built';
import { requireKept } from '../../basics/kept-code';
import type * as Bundle from './linter-bundle';

export const { FlatConfigArray, globals, js, Linter, tseslint } = requireKept<typeof Bundle>(
  builtPath('linter.js'),
);
