export { seededRandom } from '../../../starter/shared/random';

/** A seed that depends only on the text. */
export function seedFrom(text: string): number {
  let seed = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    seed = Math.imul(seed ^ text.charCodeAt(index), 0x01000193);
  return seed >>> 0;
}
