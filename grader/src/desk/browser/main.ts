// The script of the desk's pages. The desk draws them; this sends changes, keeps them up to date, and works the keys.
import { commentOnLines, wireEditor } from './editor';
import { wireForms } from './forms';
import { wireKeys } from './keys';
import { keepUpToDate, update } from './live';
import { isAllSent, sendAll } from './outbox';
import { student } from './page';
import { wireSheets } from './sheets';

wireForms();
wireKeys(student !== '');
if (student !== '') {
  wireSheets(commentOnLines);
  wireEditor();
}
void sendAll().then(keepUpToDate);
addEventListener('pageshow', ({ persisted }) => persisted && void update());
addEventListener(
  'beforeunload',
  (event) => !isAllSent() && document.body.classList.contains('unsaved') && event.preventDefault(),
);
