import { z } from 'zod';
import type { Check } from '../check';
import type { Interview } from './evidence';

declare module '../../course/check-kind' {
  interface UnmarkedChecks {
    interview: Interview;
  }
  interface CheckSettings {
    /** How many questions to make from each student's code. */
    readonly interviewQuestions?: number;
  }
}

export const interview: Check<'interview'> = {
  kind: 'interview',
  earnsMarks: false,
  settings: {
    interviewQuestions: z
      .int()
      .min(0)
      .max(8)
      .optional()
      .describe(
        "How many interview questions to make from each student's own code. They never change a mark.",
      ),
  },
  runsWithoutRow: ({ interviewQuestions = 0 }) => interviewQuestions > 0,
  // It reads neither the suites nor the solution, so nothing hidden can reach a question.
  cacheKey: { work: ['source'], runsCode: true, materials: ({ interviewQuestions }) => interviewQuestions },
  blank: {
    questions: [],
    note: 'The grader could not make questions from this work. No mark is affected, and grade will try again.',
  },
  async run({ materials, files, sandboxes }) {
    const { makeInterview } = await import('./make-interview');
    return { evidence: await makeInterview(materials, files, sandboxes) };
  },
};
