import { Link, type LinkOptions } from '../../boundary/link';
import { faultOfEnding, type SubjectProcess } from '../../boundary/subject-process';

// What the boundary itself costs the subject is given back, so that the limit is on the student's own work.
const MS_A_MESSAGE = 0.05;
const MS_A_CHARACTER = 0.0001;
const MS_A_COMPARISON = 0.00002;

/** A link to a subject in a process of its own. */
export function connect(subject: SubjectProcess, options: Omit<LinkOptions, 'exchange' | 'explain'>): Link {
  let workAllowedFor = 0;
  const link: Link = new Link({
    ...options,
    explain: faultOfEnding,
    exchange(text) {
      subject.extendClock(
        MS_A_MESSAGE + text.length * MS_A_CHARACTER + (link.work - workAllowedFor) * MS_A_COMPARISON,
      );
      workAllowedFor = link.work;
      return subject.exchange(text);
    },
  });
  return link;
}
