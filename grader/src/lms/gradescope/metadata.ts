import { z } from 'zod';
import { InputError } from '../../basics/input-error';
import type { Extension } from '../../course/extensions';
import type { Policy } from '../../course/policy';
import { readTime } from '../../intake/times';

/** What Gradescope tells its autograder about a submission. */
export interface Metadata {
  readonly name: string;
  readonly submittedAt?: number;
  readonly extension?: Pick<Extension, 'until' | 'reason'>;
}

const dueDate = z.object({ due_date: z.string().nullish() }).nullish();
const shape = z.object({
  created_at: z.string().nullish(),
  assignment: dueDate,
  users: z.array(z.object({ name: z.string().nullish(), assignment: dueDate })).nullish(),
});

/** Reads submission_metadata.json. A date that cannot be read throws, so that no score is given. */
export function parseMetadata(json: string, file: string, { deadline, timezone: zone }: Policy): Metadata {
  const metadata = shape.parse(JSON.parse(json));
  const timeOf = (written: string | null | undefined, field: string): number | undefined => {
    if (!written) return undefined;
    // All of the deadline's second is on time, so the fraction goes.
    const { submittedAt, timeFault } = readTime(
      written.replace(/(?<=:\d\d)\.\d+/, ''),
      { zone },
      `${file}: ${field}`,
    );
    if (timeFault !== undefined) throw new InputError(timeFault);
    return submittedAt;
  };
  const users = metadata.users ?? [];
  // A student with an extension has a due date of their own.
  const until = Math.max(
    0,
    ...users.map(({ assignment }) => timeOf(assignment?.due_date, "a user's due_date") ?? 0),
  );
  const classDue = timeOf(metadata.assignment?.due_date, 'due_date') ?? 0;
  const isExtended = until > classDue && until > (deadline ?? Infinity);
  return {
    name: users.map(({ name }) => name).join(', '),
    submittedAt: timeOf(metadata.created_at, 'created_at'),
    extension: isExtended ? { until, reason: 'Granted in Gradescope' } : undefined,
  };
}
