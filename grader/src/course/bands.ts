import type { Band } from './policy';

export interface GradeScale {
  readonly bands: readonly Band[];
  readonly passMark: number;
}

function scale(passMark: number, starts: Record<string, number>): GradeScale {
  return { passMark, bands: Object.entries(starts).map(([grade, from]) => ({ grade, from })) };
}

/** The University of Edinburgh's Common Marking Scheme, and Monash University's grades. */
export const gradeScales = {
  edinburgh: scale(40, { A1: 90, A2: 80, A3: 70, B: 60, C: 50, D: 40, E: 30, F: 20, G: 10, H: 0 }),
  monash: scale(50, { HD: 80, D: 70, C: 60, P: 50, N: 0 }),
};
