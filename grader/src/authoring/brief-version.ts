/** It stands apart from `brief.ts`, which loads the compiler. */
export const BRIEF_VERSION = 1;
