import type { TestName } from '../checks/evidence';
import type { VoidedTest } from '../course/policy';

/** A test as reports name it, and as `voided:` may. */
export function fullTitle(test: TestName): string {
  return test.titles.join(' > ');
}

function loosely(title: string): string {
  return title.replace(/\s+[>›]\s+|\s+/g, ' ').trim();
}

/** An entry names a test by its own title, by its full title, or by its file and full title. */
export function namesTest(voided: VoidedTest, test: TestName): boolean {
  const wanted = loosely(voided.test);
  const spellings = [test.titles.at(-1) ?? '', fullTitle(test), `${test.file} > ${fullTitle(test)}`];
  return spellings.some((spelling) => loosely(spelling) === wanted);
}

export function voidingOf(test: TestName, voided: readonly VoidedTest[]): VoidedTest | undefined {
  return voided.find((entry) => namesTest(entry, test));
}
