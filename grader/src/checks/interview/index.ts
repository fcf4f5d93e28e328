import type { Check } from '../check';

export const interview: Check<'interview'> = {
  kind: 'interview',
  earnsMarks: false,
  cacheKey: { work: ['source'], runsCode: true },
  blank: { questions: [], note: 'No questions could be made.' },
  run: () => Promise.reject(new Error('No assignment asks for interview questions.')),
};
