import { nearest } from '../../../starter/shared/nearest';

export { nearest };

/** A sentence to add to a message, with its leading space: the likely choice, or else all of them. */
export function didYouMean(word: string, choices: readonly string[]): string {
  const guess = nearest(word, choices);
  if (guess !== undefined) return ` Did you mean "${guess}"?`;
  return choices.length === 0 || choices.length > 30 ? '' : ` The choices are: ${choices.join(', ')}.`;
}
