import { all, one } from './page';

/** Shows a message at the top until it is closed. */
export function notify(text: string, tone: 'bad' | 'plain' = 'plain'): void {
  if (all('#notices span').some((shown) => shown.textContent === text)) return;
  const notice = Object.assign(document.createElement('p'), { className: `notice ${tone}` });
  const close = Object.assign(document.createElement('button'), { className: 'quiet', textContent: 'Close' });
  close.addEventListener('click', () => notice.remove());
  notice.append(
    Object.assign(document.createElement('span'), { className: 'as-typed', textContent: text }),
    close,
  );
  one('#notices')?.append(notice);
}

export function withdrawNotice(text: string): void {
  all('#notices span')
    .find((shown) => shown.textContent === text)
    ?.parentElement?.remove();
}

export function showStatus(text: string, tone: 'good' | 'bad' | 'plain'): void {
  const status = one('#saving');
  if (status === undefined || status.textContent === text) return;
  Object.assign(status, { textContent: text, className: text && `badge ${tone}` });
  document.body.classList.toggle('unsaved', tone === 'bad');
}
