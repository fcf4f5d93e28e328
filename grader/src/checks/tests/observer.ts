import type { Fault } from '../../boundary/fault';
import type { Link } from '../../boundary/link';

/** Chooses and follows the tests of a run that earns no marks. A test is known by its key in `SuiteRecord.ended`. */
export interface Observer {
  /** A key for each time that this test is to run. The other methods are given these keys. */
  runsOf(key: string): string[];
  /** Is asked when a run's turn comes. */
  wants(key: string): boolean;
  beforeTest(key: string, link: Link): void;
  afterTest(key: string, passed: boolean, link: Link, fault?: Fault): void;
  /** Is called on each turn of the suite's own loops, which a wild result can make endless. */
  onLoop(): void;
  onCall(name: string, args: readonly unknown[]): void;
}
