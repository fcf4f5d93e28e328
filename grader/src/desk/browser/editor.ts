import { send } from './forms';
import { showSaving } from './outbox';
import { all, on, one } from './page';
import { chosenLines, lineOf, type Lines } from './sheets';

type Placed = Partial<Lines> & { readonly comment: string; readonly text: string };

const editor = one<HTMLFormElement>('#editor');
const box = one<HTMLTextAreaElement>('#editor textarea');
/** The change that the editor will send, less its text. */
let draft: Record<string, unknown> = {};
let cameFrom: Element | null = null;

function placeOf(comment: HTMLElement): Placed {
  return JSON.parse(comment.dataset.place ?? '') as Placed;
}

function close(): void {
  if (!editor || !box) return;
  Object.assign(box, { defaultValue: '', value: '' });
  if (editor.contains(document.activeElement))
    (cameFrom instanceof HTMLElement && cameFrom.isConnected && cameFrom !== document.body
      ? cameFrom
      : one('#work')
    )?.focus({ preventScroll: true });
  editor.hidden = true;
  showSaving();
}

/** Saves what is in the editor. If the desk refuses it, it comes back. */
export function saveComment(): void {
  if (!editor || !box || editor.hidden) return;
  const [change, text, isChanged] = [draft, box.value, box.value !== box.defaultValue];
  const [about, after] = [one('#editor-about')?.textContent ?? '', editor.previousElementSibling];
  close();
  if (!isChanged) return;
  void send(editor, { ...change, text }).then((isSaved) => {
    if (isSaved) return;
    open(after, about, change);
    box.value = text;
  });
}

function open(
  after: Element | null | undefined,
  about: string,
  change: Record<string, unknown>,
  text = '',
): void {
  if (!editor || !box || !after) return;
  // Lines that are chosen while a new comment is being written become its lines.
  const isMoved =
    !editor.hidden &&
    draft.kind === 'line-comment' &&
    change.kind === draft.kind &&
    change.file === draft.file &&
    change.from === draft.from;
  if (!isMoved) {
    saveComment();
    cameFrom = document.activeElement;
    Object.assign(box, { defaultValue: text, value: text });
  }
  draft = change;
  one('#editor-about')?.replaceChildren(about);
  one('select', editor)?.replaceChildren(one<HTMLTemplateElement>('#phrases')?.content.cloneNode(true) ?? '');
  after.after(editor);
  editor.hidden = false;
  editor.scrollIntoView({ block: 'nearest' });
  box.focus();
}

export function commentOnLines(): void {
  const lines = chosenLines();
  if (lines === undefined) return;
  const { file, from, to } = lines;
  open(lineOf(file, to), `Comment on ${from < to ? `lines ${from} to ${to}` : `line ${to}`}`, {
    kind: 'line-comment',
    ...lines,
  });
}

/** The desk sends the comments in one list, and each that has a line is moved to it. */
function placeComments(): void {
  for (const old of all('#work .line-comment')) old.remove();
  for (const comment of all('#line-comments .line-comment').reverse()) {
    const { file, to = 0 } = placeOf(comment);
    if (file !== undefined) lineOf(file, to)?.after(comment);
  }
}

export function wireEditor(): void {
  on('click', '[data-edit]', (button) => {
    const view = button.closest<HTMLElement>('.line-comment');
    if (view === null) return;
    const { comment, text } = placeOf(view);
    open(
      view.closest('#line-comments') ?? view,
      'Your comment',
      { kind: 'edit-comment', comment, was: text },
      text,
    );
  });
  on('click', '[data-cause]', (button) => {
    const about = `Comment for ${button.dataset.for}, each at their own line`;
    open(button, about, { kind: 'cause-comment', cause: button.dataset.cause });
  });
  on<HTMLSelectElement, 'change'>('change', '#editor select', ({ value }) => {
    if (box && value) box.value = value;
    showSaving();
  });
  for (const [name, act] of [
    ['submit', saveComment],
    ['reset', close],
  ] as const) {
    editor?.addEventListener(name, (event) => {
      event.preventDefault();
      act();
    });
  }
  document.addEventListener('redrawn', ({ target }) => target === one('#line-comments') && placeComments());
  addEventListener('pagehide', saveComment);
  placeComments();
}
