import { notify, showStatus } from './notices';
import { outbox, randomName, root, unsentFields } from './page';

/** A change on its way to the desk. It is kept in the browser's storage until the desk has answered, so closing the page loses none. */
interface Letter {
  readonly to: string;
  readonly change: Readonly<Record<string, unknown>>;
}

/** Why the desk refused a change, or nothing once it is saved. */
type Answer = string | undefined;

const RETRY_MS = 2000;
const PATIENCE_MS = 30_000;
const prefix = `playmark-desk ${outbox} `;
const waiting = new Map<string, (answer: Answer) => void>();
let sending: Promise<void> | undefined;
let [posted, hasSaved, trouble] = [0, false, ''];

function letterKeys(): string[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort();
}

export function isAllSent(): boolean {
  return sending === undefined;
}

/** It goes up with each change, so that an answer to an older question can be told apart. */
export function changesPosted(): number {
  return posted;
}

export function showSaving(): void {
  const { length } = letterKeys();
  if (length > 0 && trouble)
    showStatus(`Not saved: ${length} ${length > 1 ? 'changes' : 'change'}. ${trouble} Trying again…`, 'bad');
  else if (length > 0) showStatus('Saving…', 'plain');
  else if (unsentFields().length > 0) showStatus('Your typing is not saved yet', 'plain');
  else showStatus(hasSaved ? 'Saved' : '', 'good');
}

export function postTo(to: string, change: object, signal?: AbortSignal): Promise<Response> {
  const headers = { 'Content-Type': 'application/json' };
  return fetch(root + to, { method: 'POST', headers, body: JSON.stringify(change), signal });
}

/** It throws if the change should be sent again. */
async function deliver({ to, change }: Letter): Promise<Answer> {
  const response = await postTo(to, change, AbortSignal.timeout(PATIENCE_MS)).catch(() => {
    throw new Error('The desk is not answering.');
  });
  if (response.ok) {
    const { notice } = (await response.json()) as { notice?: string };
    if (notice !== undefined) notify(notice);
    return undefined;
  }
  const why = (await response.text()).slice(0, 500);
  if ([400, 403, 413].includes(response.status)) return why;
  throw new Error(why.startsWith('<') ? 'The desk is not answering.' : why);
}

async function sendInOrder(): Promise<void> {
  for (let key; (key = letterKeys().at(0)) !== undefined; showSaving()) {
    const letter = JSON.parse(localStorage.getItem(key) ?? '{}') as Letter;
    try {
      const refusal = await deliver(letter);
      localStorage.removeItem(key);
      [hasSaved, trouble] = [refusal === undefined, ''];
      // The page that it was typed on is gone, so the words are given back here.
      if (refusal !== undefined && !waiting.has(key))
        notify(`Not saved: ${refusal} ${letter.change.text ?? ''}`, 'bad');
      waiting.get(key)?.(refusal);
      waiting.delete(key);
    } catch (error) {
      trouble = (error as Error).message;
      showSaving();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  // Another tab has sent the rest, and has shown any refusal.
  for (const answer of waiting.values()) answer(undefined);
  waiting.clear();
}

/** Sends whatever is waiting, from this page or an earlier one, and settles when nothing is. */
export function sendAll(): Promise<void> {
  sending ??= sendInOrder().finally(() => {
    sending = undefined;
    document.dispatchEvent(new Event('all-sent'));
  });
  showSaving();
  return sending;
}

/** The desk saves a change once, however often it is sent, since it knows it by its id. */
export function post(to: string, change: object): Promise<Answer> {
  const id = randomName();
  const key = `${prefix}${Date.now()} ${String(++posted).padStart(6, '0')} ${id}`;
  try {
    localStorage.setItem(key, JSON.stringify({ to, change: { ...change, id } }));
  } catch {
    return Promise.resolve('This browser will not store the change. Allow this site to store data.');
  }
  const answered = new Promise<Answer>((answer) => waiting.set(key, answer));
  void sendAll();
  return answered;
}
