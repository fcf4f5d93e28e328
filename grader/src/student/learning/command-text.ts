import type { StudentProject } from '../project';

/** What to type for a command. In a course it names the assignment, and in a handout it does not. */
export function commandFor({ brief, isInCourse }: StudentProject, command: string, words = ''): string {
  const args = [isInCourse ? brief.id : '', words].filter(Boolean).join(' ');
  return `npm run ${command}${args && ` -- ${args}`}`;
}
