import { all, on, one } from './page';
import { drawPdf } from './pdf';

export interface Lines {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** The line where the choice began, and the one that the arrows move. */
let [anchor, cursor] = [0, 0];

function shownSheet(): HTMLElement | undefined {
  return one('#work > article:not([hidden])');
}

function showSheet(sheet: HTMLElement): void {
  if (sheet !== shownSheet()) {
    for (const each of all('#work > article')) each.hidden = each !== sheet;
    one('#work')?.scrollTo(0, 0);
    chooseLines(0, 0);
  }
  for (const link of all('#sheets a'))
    link.setAttribute('aria-current', String(link.getAttribute('href') === `#${sheet.id}`));
  one('#sheets [aria-current=true]')?.closest('details')?.setAttribute('open', '');
  one('#sheets [aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  for (const pdf of all('[data-pdf]:empty', sheet)) void drawPdf(pdf);
}

function sheetOf(file: string): HTMLElement | undefined {
  return all('#work > article').find(({ dataset }) => dataset.file === file);
}

export function lineOf(file: string, line: number): HTMLElement | undefined {
  return one(`#${sheetOf(file)?.id}-${line}`);
}

export function chosenLines(): Lines | undefined {
  const file = shownSheet()?.dataset.file;
  return file && cursor > 0
    ? { file, from: Math.min(anchor, cursor), to: Math.max(anchor, cursor) }
    : undefined;
}

function chooseLines(start: number, end: number): void {
  [anchor, cursor] = [start, end];
  for (const line of all('#work .cursor')) line.classList.remove('cursor');
  const { file = '', from = 1, to = 0 } = chosenLines() ?? {};
  for (let line = from; line <= to; line++) lineOf(file, line)?.classList.add('cursor');
}

function showLines({ file, from, to }: Lines): void {
  const sheet = sheetOf(file);
  if (sheet === undefined) return;
  showSheet(sheet);
  chooseLines(from, to);
  lineOf(file, from)?.scrollIntoView({ block: 'center' });
}

export function stepSheet(step: number): void {
  const sheets = all('#work > article');
  const sheet = sheets.at((sheets.findIndex(({ hidden }) => !hidden) + step) % sheets.length);
  if (sheet !== undefined) showSheet(sheet);
}

/** In a report, which has no lines, it scrolls. */
export function stepLine(step: number, isExtending: boolean): void {
  const file = shownSheet()?.dataset.file;
  if (!file) return one('#work')?.scrollBy(0, step * 60);
  const to = Math.min(Math.max(cursor + step, 1), all('[data-line]', shownSheet()).length);
  chooseLines(isExtending ? anchor || to : to, to);
  lineOf(file, to)?.scrollIntoView({ block: 'nearest' });
}

export function wireSheets(comment: () => void): void {
  on<HTMLAnchorElement>('click', 'main a[href^="#"]', (link, event) => {
    const target = one(link.hash);
    const sheet = target?.closest<HTMLElement>('#work > article');
    if (!target || !sheet) return;
    event.preventDefault();
    const line = Number(target.dataset.line);
    if (line > 0) showLines({ file: sheet.dataset.file ?? '', from: line, to: line });
    else showSheet(sheet);
  });
  on('click', '[data-show]', ({ dataset }) => showLines(JSON.parse(dataset.show ?? '') as Lines));
  on('click', '#work > [data-file]:not([data-file=""]) [data-line]', (line, event) => {
    const number = Number(line.dataset.line);
    chooseLines(event.shiftKey ? anchor || number : number, number);
    if (event.clientX - line.getBoundingClientRect().left < parseFloat(getComputedStyle(line).paddingLeft))
      comment();
  });
  stepSheet(0);
}
