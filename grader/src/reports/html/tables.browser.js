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
  const rows = [...document.getElementById(input.dataset.search).tBodies[0].rows].map((row) => ({
    row,
    text: plain([...row.querySelectorAll('td:not(.number)')].map((cell) => cell.textContent).join(' ')),
  }));
  input.addEventListener('input', () => {
    const words = plain(input.value).split(/\s+/);
    for (const { row, text } of rows) row.hidden = !words.every((word) => text.includes(word));
    const shown = rows.filter(({ row }) => !row.hidden).length;
    input.nextElementSibling.textContent = shown === rows.length ? '' : `${shown} of ${rows.length}`;
  });
}
