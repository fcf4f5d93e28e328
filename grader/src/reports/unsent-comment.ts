import type { UnsentComment } from '../marking/mark';

/** For a staff page: the comment, and whose it is. */
export function unsentText({ role, marker, text }: UnsentComment): string {
  return `From the ${role} marker${marker ? ` (${marker})` : ''}, and not sent to the student: ${text}`;
}
