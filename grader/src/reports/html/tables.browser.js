/* global document, history */
// Runs in the class report: it sorts a table by a click on a heading, and hides the rows that a search does not find.
const collator = new Intl.Collator(undefined, { numeric: true });

/** Letters that Unicode does not split into a plain one and an accent. */
const PLAIN_LETTERS = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };

/** Each table's sort and search. It is kept with the page's entry in the history, so that Back returns to it. */
const view = history.state ?? {};

function remember(table, change) {
  view[table.id] = { ...view[table.id], ...change };
  history.replaceState(view, '');
}

function sortBy(table, column, ascending) {
  const heading = table.tHead.rows[0].cells[column];
  if (!heading) return;
  for (const other of heading.parentElement.cells) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');

  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[column].textContent.trim() }));
  const compare = heading.classList.contains('number')
    ? (a, b) => parseFloat(a) - parseFloat(b)
    : collator.compare;
  // An empty cell is not a low mark, so it goes last either way.
  rows.sort((a, b) =>
    a.text && b.text ? compare(a.text, b.text) * (ascending ? 1 : -1) : !a.text - !b.text,
  );
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}

function plain(text) {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).trim();
}

/** A word that is a grade finds that grade, and not every name with its letter in it. `A` also finds `A1`, if there is no `A`. */
function matcherFor(word, grades) {
  const meant = grades.includes(word)
    ? [word]
    : grades.filter((grade) => grade.replace(/^(.)[\d+-]$/, '$1') === word);
  if (meant.length === 0) return (cells) => cells.some((cell) => cell.includes(word));
  return (cells) => cells.some((cell) => cell === word || meant.includes(cell));
}

for (const table of document.querySelectorAll('table.sortable')) {
  const { sort } = view[table.id] ?? {};
  if (sort) sortBy(table, ...sort);
  table.tHead.addEventListener('click', (event) => {
    const heading = event.target.closest('th');
    if (!heading) return;
    const was = heading.getAttribute('aria-sort');
    const ascending = was === null ? !heading.classList.contains('number') : was === 'descending';
    sortBy(table, heading.cellIndex, ascending);
    remember(table, { sort: [heading.cellIndex, ascending] });
  });
}

for (const input of document.querySelectorAll('input[data-search]')) {
  const table = document.getElementById(input.dataset.search);
  const status = input.nextElementSibling;
  const showAll = input.parentElement.querySelector('[data-show-all]');
  const grades = JSON.parse(input.dataset.grades ?? '[]').map(plain);
  const cellsOf = (row) =>
    [...row.querySelectorAll('td:not(.number)')].map((cell) => plain(cell.textContent));
  const texts = new Map([...table.tBodies[0].rows].map((row) => [row, cellsOf(row)]));

  const refresh = () => {
    // Every row is sorted and searched, but laying out a thousand takes a second, so only the first are shown.
    const most = showAll && !view[table.id]?.showsAll ? Number(showAll.dataset.showAll) : Infinity;
    const search = plain(input.value);
    const matchers = (grades.includes(search) ? [search] : search.split(/\s+/)).map((word) =>
      matcherFor(word, grades),
    );
    let found = 0;
    for (const row of [...table.tBodies[0].rows]) {
      row.hidden = !matchers.every((matches) => matches(texts.get(row))) || ++found > most;
    }
    const shown = Math.min(found, most);
    status.textContent = shown === texts.size ? '' : `${shown} of ${texts.size}`;
    if (showAll) showAll.hidden = found <= most;
  };
  input.addEventListener('input', () => {
    refresh();
    remember(table, { search: input.value });
  });
  table.tHead.addEventListener('click', refresh);
  showAll?.addEventListener('click', () => {
    remember(table, { showsAll: true });
    refresh();
  });
  input.value = view[table.id]?.search ?? '';
  refresh();
}

// A link within the page makes a new entry in the history.
globalThis.addEventListener('hashchange', () => history.replaceState(view, ''));
