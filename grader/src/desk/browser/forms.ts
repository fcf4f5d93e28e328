import { update } from './live';
import { notify, showStatus, withdrawNotice } from './notices';
import { post, postTo, sendAll, showSaving } from './outbox';
import { all, fingerprint, on, one, root, student, unsentFields, type Field } from './page';

type Change = Record<string, unknown>;

const refusals = new WeakMap<HTMLElement, string>();

function changeOf(element: HTMLElement): Change {
  return JSON.parse(element.dataset.change ?? '{}') as Change;
}

/** Sends a change that came from `source`, and says whether it was saved. A refusal is shown until that is mended. */
export async function send(source: HTMLElement, change: Change, to = 'judgements'): Promise<boolean> {
  // What the page shows is now ahead of the desk, so it is drawn again even if the desk's answer is as before.
  source.closest('[data-live]')?.setAttribute('data-live', '');
  const refusal = await (to === 'judgements'
    ? post(`students/${change.student ?? student}/judgements`, { fingerprint, ...change })
    : post(to, change));
  withdrawNotice(refusals.get(source) ?? '');
  if (refusal === undefined) return true;
  refusals.set(source, `Not saved: ${refusal}`);
  notify(`Not saved: ${refusal}`, 'bad');
  return false;
}

async function saveField(field: Field): Promise<void> {
  const { value, defaultValue: was, name } = field;
  if (value === was) return;
  field.defaultValue = value;
  const isSaved = await send(field, { ...changeOf(field), [name]: value, was });
  field.setAttribute('aria-invalid', String(!isSaved));
  if (!isSaved) Object.assign(field, { defaultValue: was, value: field.value });
  showSaving();
}

/** It shows the choice at once, so that keys can be pressed faster than the desk answers. */
function choose(button: HTMLElement): void {
  const [change, isChosen] = [changeOf(button), button.getAttribute('aria-pressed') !== 'true'];
  const column = button.closest<HTMLElement>('.column') ?? document.body;
  const mark = one<HTMLInputElement>('input[data-change]', column);
  if (change.kind === 'value' && mark !== undefined) {
    for (const other of all('.choice', column))
      if (changeOf(other).kind === 'value') other.setAttribute('aria-pressed', 'false');
    mark.value = isChosen ? String(change.value) : '';
    button.closest('[data-live]')?.setAttribute('data-live', '');
    void saveField(mark);
  } else void send(button, { ...change, applied: isChosen });
  button.setAttribute('aria-pressed', String(isChosen));
}

/** A link, a run or a release is asked for once, after everything else has been saved. */
async function runTask(form: HTMLFormElement, task: Change): Promise<void> {
  if (form.ariaBusy === 'true') return;
  form.ariaBusy = 'true';
  await sendAll();
  showStatus('Working…', 'plain');
  one('#notices')?.replaceChildren();
  try {
    const response = await postTo('tasks', task);
    const { notice } = response.ok
      ? ((await response.json()) as { notice?: string })
      : { notice: await response.text() };
    await update();
    if (notice !== undefined) notify(notice, response.ok ? 'plain' : 'bad');
  } catch {
    notify('The desk is not answering, so this may not have been done.', 'bad');
  }
  form.ariaBusy = 'false';
  showSaving();
}

async function submit(form: HTMLFormElement): Promise<void> {
  const change: Change = { ...changeOf(form), ...Object.fromEntries(new FormData(form)) };
  if (form.dataset.to === 'tasks') return runTask(form, change);
  if (!(await send(form, change, form.dataset.to))) return;
  if (form.closest('[data-live]') === null) form.reset();
  else for (const field of unsentFields(form)) field.defaultValue = field.value;
  const adding = form.closest('details');
  if (adding?.contains(document.activeElement)) form.closest<HTMLElement>('.column')?.focus();
  adding?.removeAttribute('open');
  showSaving();
  if (typeof change.goTo === 'string') location.assign(root + change.goTo);
}

export function saveTyping(): void {
  for (const field of unsentFields()) if (field.dataset.change !== undefined) void saveField(field);
}

/** A marker's link is made from this page's own address, which a tunnel or a proxy may have changed. */
function showLinks(): void {
  for (const input of all<HTMLInputElement>('[data-address]'))
    input.value = new URL(input.dataset.address ?? '', location.href).href;
}

export function wireForms(): void {
  on('click', '.choice', choose);
  on<Field, 'change'>('change', ':is(input, textarea)[data-change]', (field) => void saveField(field));
  on('input', 'input, textarea', showSaving);
  on<HTMLFormElement, 'submit'>('submit', 'form[data-to]', (form, event) => {
    event.preventDefault();
    void submit(form);
  });
  on<HTMLInputElement>('click', '[data-address]', (input) => input.select());
  on('keydown', '[data-address]', (_input, event) => event.key === 'Enter' && event.preventDefault());
  document.addEventListener('redrawn', showLinks);
  showLinks();
  addEventListener('pagehide', saveTyping);
}
