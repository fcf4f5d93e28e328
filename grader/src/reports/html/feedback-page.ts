import type { Page } from '../blocks';
import { blockSections } from './blocks-view';
import { htmlPage } from './page';

/** A student's feedback. It is given only the blocks that their Markdown is made from, so it cannot show more. */
export function feedbackPage({ title, blocks }: Page): string {
  return htmlPage({ title, body: blockSections(blocks), width: 'medium' });
}
