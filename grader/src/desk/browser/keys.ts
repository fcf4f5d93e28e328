import { commentOnLines, saveComment } from './editor';
import { saveTyping } from './forms';
import { sendAll } from './outbox';
import { all, on, one, type Field } from './page';
import { stepLine, stepSheet } from './sheets';

function activeColumn(): HTMLElement | undefined {
  return one('.column.active');
}

function activate(column: HTMLElement | undefined): void {
  for (const each of all('.column')) each.classList.toggle('active', each === column);
}

function stepColumn(step: number): void {
  const columns = all('.column');
  const column = columns.at((columns.findIndex((each) => each === activeColumn()) + step) % columns.length);
  column?.focus({ preventScroll: true });
  column?.scrollIntoView({ block: 'nearest' });
}

function typeIn(field: Field | undefined): void {
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
  else field?.setSelectionRange(field.value.length, field.value.length);
}

/** Who is unmarked depends on what is still on its way, so that is saved first. */
async function goTo(address: string): Promise<void> {
  saveTyping();
  saveComment();
  await sendAll();
  location.assign(address);
}

const inColumn = (selector: string): Field | undefined =>
  activeColumn() && one<Field>(selector, activeColumn());

const KEYS = new Map<string, (event: KeyboardEvent) => void>(
  Object.entries({
    j: () => stepColumn(1),
    k: () => stepColumn(-1),
    m: () => typeIn(inColumn('input[data-change]')),
    c: () => typeIn(inColumn('textarea')),
    a: () => typeIn(inColumn('.new-item input')),
    w: () => typeIn(one<Field>('#whole-text')),
    f: () => stepSheet(1),
    F: () => stepSheet(-1),
    l: commentOnLines,
    ArrowDown: ({ shiftKey }: KeyboardEvent) => stepLine(1, shiftKey),
    ArrowUp: ({ shiftKey }: KeyboardEvent) => stepLine(-1, shiftKey),
    PageDown: ({ shiftKey }: KeyboardEvent) => stepLine(15, shiftKey),
    PageUp: ({ shiftKey }: KeyboardEvent) => stepLine(-15, shiftKey),
    n: () => one('#next')?.click(),
    ']': () => one('#forward')?.click(),
    '[': () => one('#back')?.click(),
    '?': () => {
      one('#keys')?.toggleAttribute('open');
      one('#keys')?.scrollIntoView({ block: 'nearest' });
    },
  }),
);
for (let index = 0; index < 10; index++)
  KEYS.set(String((index + 1) % 10), () => activeColumn() && all('.choice', activeColumn())[index]?.click());

function leaveField(field: HTMLElement, event: KeyboardEvent): void {
  const isLine = field instanceof HTMLInputElement && field.form === null;
  const isDone =
    event.key === 'Escape' || (event.key === 'Enter' && (isLine || event.ctrlKey || event.metaKey));
  if (!isDone || event.isComposing) return;
  event.preventDefault();
  if (field.closest('#editor')) saveComment();
  else (field.closest<HTMLElement>('.column') ?? one('#work'))?.focus({ preventScroll: true });
}

export function wireKeys(isMarking: boolean): void {
  document.addEventListener('keydown', (event) => {
    const field =
      event.target instanceof Element ? event.target.closest<HTMLElement>('input, textarea, select') : null;
    if (field !== null) return isMarking ? leaveField(field, event) : undefined;
    // AltGr, which some keyboards need for a bracket, arrives as Ctrl and Alt together.
    const act = event.metaKey || event.ctrlKey !== event.altKey ? undefined : KEYS.get(event.key);
    if (act === undefined || !(isMarking || event.key === 'n')) return;
    event.preventDefault();
    act(event);
  });
  on<HTMLAnchorElement>('click', '#next, #back, #forward', ({ href }, event) => {
    event.preventDefault();
    void goTo(href);
  });
  on<HTMLSelectElement, 'change'>(
    'change',
    '#only',
    ({ value }) => void goTo(value ? `?${new URLSearchParams({ criterion: value })}` : './'),
  );
  on('focusin', '.column', activate);
  activate(one('.column'));
}
