import type { Block } from '../blocks';
import { excerptText } from '../excerpts';
import { blocksView } from './blocks-view';
import { html, type Content } from './html';

function bareView(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return html`<p><strong>${block.text}</strong></p>`;
    case 'excerpt':
      return blocksView([{ kind: 'code', text: excerptText(block) }]);
    case 'beside':
      return [...block.code, ...block.words].map(bareView);
    default:
      return blocksView([block]);
  }
}

/** HTML for another site's page, which has none of our styles. */
export function bareHtml(blocks: readonly Block[]): string {
  return html`${blocks.map(bareView)}`.markup;
}
