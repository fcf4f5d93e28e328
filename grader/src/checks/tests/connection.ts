import { Link, type LinkOptions } from '../../boundary/link';
import { faultOfEnding, type SubjectProcess } from '../../runtimes/subject-process';

/** A link to a subject in a process of its own. */
export function connect(subject: SubjectProcess, options: Omit<LinkOptions, 'exchange' | 'explain'>): Link {
  let workAllowedFor = 0;
  const link: Link = new Link({
    ...options,
    explain: faultOfEnding,
    exchange(text) {
      const comparisons = link.work - workAllowedFor;
      workAllowedFor = link.work;
      return subject.exchange(text, comparisons);
    },
  });
  return link;
}
