import ts from 'typescript';
import type { Brief } from '../authoring/brief';
import { findWord, routinesOf } from '../authoring/declarations';
import { didYouMean } from '../basics/suggest';
import { listOf } from '../basics/words';
import { parse, readWithinLimits } from '../checks/shared/static/syntax-tree';
import { rolesOf } from '../course/file-roles';

type Given = Pick<Brief['materials'], 'starter' | 'shape'>;

/** The given classes and interfaces that have a method, which may be typed as `move` or as `game.move`. */
function typesWith(typed: string, { starter, shape }: Given): string[] {
  const method = typed.slice(typed.lastIndexOf('.') + 1);
  const isIt = (member: ts.NamedDeclaration): boolean =>
    ts.isFunctionLike(member) && member.name?.getText() === method;
  return Object.entries(starter)
    .filter(([file]) => rolesOf(shape).isSource(file))
    .flatMap(([file, text]) => readWithinLimits(() => [...parse(file, text).statements]).value ?? [])
    .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
    .flatMap(({ name, members }) => (name && members.some(isIt) ? [name.text] : []));
}

/**
 * What to add to the refusal of a name. A spec may call a step after a method, but the work is listed by its
 * class, or by the function that makes its object.
 */
export function whatWasMeant(typed: string, choices: readonly string[], given: Given): string {
  const types = typesWith(typed, given);
  const makers = routinesOf(given.starter, given.shape).flatMap(({ name, node }) =>
    types.some((type) => findWord(node.type?.getText() ?? '', type) >= 0) ? [name] : [],
  );
  const meant = choices.filter((choice) => types.includes(choice) || makers.includes(choice));
  if (meant.length === 0) return didYouMean(typed, choices);
  return ` It is a method, so give the name that it comes under: ${listOf(meant, 'or')}.`;
}
