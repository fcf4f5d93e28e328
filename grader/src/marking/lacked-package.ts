import { packageNameOf } from '../runtimes/packages';
import { isNodeName } from '../runtimes/node-names';

/** Whether what a failed test reached for is a package, as opposed to a part of Node. */
export function isPackage(lacked: string): boolean {
  return packageNameOf(lacked) !== undefined && !isNodeName(lacked) && !/^(jest|vi)\./.test(lacked);
}

/** Follows "uses". */
export function lackInWords(lacked: string): string {
  return isPackage(lacked)
    ? `the package ${lacked}, which the course does not provide`
    : `${lacked}, which the marking sandbox lacks`;
}
