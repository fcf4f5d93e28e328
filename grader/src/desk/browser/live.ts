import { notify } from './notices';
import { changesPosted, isAllSent } from './outbox';
import { all, fingerprint, one, randomName, root, unsentFields } from './page';

const EVERY_MS = 4000;
const tab = randomName();

function isBeingTypedIn(part: HTMLElement): boolean {
  const { activeElement } = document;
  const isInField =
    activeElement?.matches(':is(input, textarea)[data-change]') && part.contains(activeElement);
  return isInField || unsentFields(part).length > 0;
}

function replace(part: HTMLElement, fresh: HTMLElement): void {
  const controls = 'a, button, input';
  const focused = all(controls, part).findIndex((control) => control === document.activeElement);
  part.replaceWith(fresh);
  if (focused >= 0) all(controls, fresh)[focused]?.focus({ preventScroll: true });
  fresh.dispatchEvent(new Event('redrawn', { bubbles: true }));
}

/** Asks for the page again, and takes from it the parts that have changed. That also tells the desk who is here. */
async function redraw(): Promise<void> {
  const posted = changesPosted();
  const response = await fetch(location.href, { headers: { 'Desk-Tab': tab } }).catch(() => undefined);
  const text = await response?.text().catch(() => undefined);
  if (response === undefined || text === undefined) return;
  if (response.status === 401 || response.status === 403) notify(text, 'bad');
  if (!response.ok || posted !== changesPosted() || !isAllSent()) return;
  const page = new DOMParser().parseFromString(text, 'text/html');
  if (page.body.dataset.fingerprint !== fingerprint)
    return notify('This student’s work has changed. Load the page again to see it.', 'bad');
  for (const fresh of all('[data-live]', page)) {
    const part = one(`#${fresh.id}`);
    if (part && part.dataset.live !== fresh.dataset.live && !isBeingTypedIn(part)) replace(part, fresh);
  }
}

let last = Promise.resolve();

/** One at a time, so that an old answer never follows a new one. */
export function update(): Promise<void> {
  return (last = last.then(redraw, redraw));
}

export function keepUpToDate(): void {
  if (one('[data-live]') === undefined) return;
  const again = (): unknown => update().finally(() => setTimeout(again, EVERY_MS));
  again();
  document.addEventListener('all-sent', () => changesPosted() > 0 && void update());
  addEventListener(
    'pagehide',
    () => void fetch(`${root}leave?tab=${tab}`, { method: 'POST', keepalive: true }).catch(() => undefined),
  );
}
