import fs from 'node:fs';
import { EDIT_KINDS, smallEdits, withEdit } from '../../src/checks/shared/edits/small-edits';
import { parse, syntaxErrors } from '../../src/checks/shared/static/syntax-tree';

const CODE = `const LIMIT = 3;
class Tally {
  add(count, step) {
    if (count < LIMIT) count += step;
    return count;
  }
}
exports.isEmpty = (list) => !list.length;
`;

test('each kind of edit is listed with its line and its function', () => {
  const edits = smallEdits('src/tally.js', CODE);
  const shown = edits.map(({ line, owner, before, after }) => `${line} ${owner}: ${before} => ${after}`);
  expect(new Set(edits.map(({ kind }) => kind))).toEqual(new Set(EDIT_KINDS));
  expect(shown).toEqual(
    expect.arrayContaining([
      '1 LIMIT: 3 => 4',
      '4 Tally.add: < => <=',
      '4 Tally.add: count += step; => {}',
      '5 Tally.add: count => step',
      '8 isEmpty: !list.length => list.length',
    ]),
  );
});

test('every edit of a real solution parses, and leaves the lines where they were', () => {
  const text = fs.readFileSync('solution/othello/src/othello.ts', 'utf8');
  const edited = smallEdits('src/othello.ts', text).map((edit) => withEdit(text, edit));
  expect(edited.length).toBeGreaterThan(100);
  expect(edited.filter((one) => syntaxErrors(parse('src/a.ts', one)).length > 0)).toEqual([]);
  expect(edited.filter((one) => one === text || one.split('\n').length !== text.split('\n').length)).toEqual(
    [],
  );
});
