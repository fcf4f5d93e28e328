import type { Link } from '../../boundary/link';

/** Chooses and follows the tests of a run that earns no marks. A test is known by its key in `SuiteRecord.ended`. */
export interface Observer {
  /** Is asked as the suite loads, and again when the test's turn comes. */
  wants(key: string): boolean;
  beforeTest(key: string, link: Link): void;
  afterTest(key: string, passed: boolean, link: Link): void;
  onCall(name: string, args: readonly unknown[]): void;
}
