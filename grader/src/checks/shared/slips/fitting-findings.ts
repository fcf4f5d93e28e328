import type { Slip } from '../../../../../starter/shared/slips/slip';
import type { Evidence, Finding, Findings } from '../../evidence';

/** The compiler's ways to say that an import is not exported. */
const NOT_EXPORTED = ['TS2305', 'TS2459', 'TS2614', 'TS2724'];

function fitted({ findings, advice, ...rest }: Findings, slips: readonly Slip[]): Findings {
  const slipNaming = ({ message }: Finding, kinds: RegExp): Slip | undefined =>
    slips.find(({ kind, name }) => kinds.test(kind) && message.includes(`'${name}'`));
  const reworded = (finding: Finding): Finding => {
    const loop = finding.rule === 'prefer-const' && slipNaming(finding, /^stuck-loop$/);
    if (!loop || loop.at?.file !== finding.file) return finding;
    return { ...finding, message: `${loop.name} never changes. Mending the loop will mend this.` };
  };
  const isEcho = (finding: Finding): boolean =>
    NOT_EXPORTED.includes(finding.rule) && slipNaming(finding, /export|^missing-function$/) !== undefined;
  return { ...rest, findings: findings.map(reworded), advice: advice.filter((finding) => !isEcho(finding)) };
}

/**
 * The evidence as a student is shown it. The linter would make a forgotten counter a `const`, and the compiler
 * would call a missing export free advice, because it meets it in a test. Every finding that costs marks stays.
 */
export function withFittingFindings(evidence: Evidence, slips: readonly Slip[]): Evidence {
  const { types, lint } = evidence;
  return { ...evidence, types: types && fitted(types, slips), lint: lint && fitted(lint, slips) };
}
