import type { TestName } from '../checks/evidence';
import type { Policy } from '../course/policy';
import { testsNamedByAny } from '../course/select-tests';
import { voidingOf } from './voided';

/** Of all the hidden tests, those that are allowed to pass on the starter. */
function waivedAmong<Test extends TestName>(tests: readonly Test[], policy: Policy): Set<Test> {
  return new Set(testsNamedByAny(policy.waived ?? [], tests));
}

/** Of all the hidden tests, those whose passing shows that work was done. */
export function tellingTests<Test extends TestName>(tests: readonly Test[], policy: Policy): Test[] {
  const waived = waivedAmong(tests, policy);
  return tests.filter((test) => !waived.has(test) && voidingOf(test, policy.voided) === undefined);
}
