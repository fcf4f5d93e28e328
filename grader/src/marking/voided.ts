import type { TestName } from '../checks/evidence';
import type { VoidedTest } from '../course/policy';

/** A test as reports name it, and as `voided:` may. */
export function fullTitle(test: TestName): string {
  return test.titles.join(' > ');
}

/** Jest joins titles with a space or with ›, and reports join them with >. */
function loosely(title: string): string {
  return title.replace(/\s+[>›]\s+|\s+/g, ' ').trim();
}

/** An entry names a test by its own title, by its full title, or by its file and full title. */
export function namesTest(voided: VoidedTest, test: TestName): boolean {
  const title = test.titles.at(-1) ?? '';
  // This is asked of every test of every student, and its last few letters rule out nearly all of them.
  if (!voided.test.endsWith(title.slice(-4).trim().split(/\s/).at(-1) ?? '')) return false;
  const wanted = loosely(voided.test);
  return [title, fullTitle(test), `${test.file} > ${fullTitle(test)}`].some(
    (spelling) => loosely(spelling) === wanted,
  );
}

export function voidingOf(test: TestName, voided: readonly VoidedTest[]): VoidedTest | undefined {
  return voided.find((entry) => namesTest(entry, test));
}
