/* global document */
// Runs in the class report: it sorts a table by a click on a heading, and hides the rows that a search does not find.
const collator = new Intl.Collator(undefined, { numeric: true });

function sortBy(table, heading) {
  const numeric = heading.classList.contains('number');
  const was = heading.getAttribute('aria-sort');
  const ascending = was === null ? !numeric : was === 'descending';
  for (const other of heading.parentElement.cells) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');

  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => ({ row, text: row.cells[heading.cellIndex].textContent.trim() }));
  const compare = numeric ? (a, b) => parseFloat(a) - parseFloat(b) : collator.compare;
  // An empty cell is not a low mark, so it goes last either way.
  rows.sort((a, b) =>
    a.text && b.text ? compare(a.text, b.text) * (ascending ? 1 : -1) : !a.text - !b.text,
  );
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}

function plain(text) {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

for (const table of document.querySelectorAll('table.sortable')) {
  table.tHead.addEventListener('click', (event) => {
    const heading = event.target.closest('th');
    if (heading) sortBy(table, heading);
  });
}

for (const input of document.querySelectorAll('input[data-search]')) {
  const table = document.getElementById(input.dataset.search);
  const status = input.nextElementSibling;
  const showAll = input.parentElement.querySelector('[data-show-all]');
  const textOf = (row) =>
    plain([...row.querySelectorAll('td:not(.number)')].map((cell) => cell.textContent).join(' '));
  const texts = new Map([...table.tBodies[0].rows].map((row) => [row, textOf(row)]));
  // Every row is sorted and searched, but laying out a thousand takes a second, so only the first are shown.
  let most = Number(showAll?.dataset.showAll ?? Infinity);

  const refresh = () => {
    const words = plain(input.value).split(/\s+/);
    let found = 0;
    for (const row of [...table.tBodies[0].rows]) {
      row.hidden = !words.every((word) => texts.get(row).includes(word)) || ++found > most;
    }
    const shown = Math.min(found, most);
    status.textContent = shown === texts.size ? '' : `${shown} of ${texts.size}`;
    if (showAll) showAll.hidden = found <= most;
  };
  input.addEventListener('input', refresh);
  table.tHead.addEventListener('click', refresh);
  showAll?.addEventListener('click', () => {
    most = Infinity;
    refresh();
  });
  refresh();
}
