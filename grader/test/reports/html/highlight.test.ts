import fc from 'fast-check';
import { commentHtml } from '../../../src/reports/html/comment-html';
import { highlightLines } from '../../../src/reports/html/highlight';

const entities = { amp: '&', lt: '<', gt: '>', quot: '"', '#x27': "'", '#39': "'" };
const textOf = (line) =>
  line
    .replace(/<span class="hl-\w+">([^<]*)<\/span>/g, '$1')
    .replace(/<|&(.*?);/g, (_, name) => entities[name]);

describe('highlighted code', () => {
  test('a comment or a template that spans lines is coloured on each of them', () => {
    expect(highlightLines('/* a\r\nb */ const c = `d\r\n${e}`;\r\n', 'src/game.ts')).toEqual([
      '<span class="hl-comment">/* a</span>',
      '<span class="hl-comment">b */</span> <span class="hl-keyword">const</span> c = <span class="hl-string">`d</span>',
      '${e}<span class="hl-string">`</span>;',
    ]);
  });

  test('each line reads exactly as it was written, and holds no tag but its own closed spans', () => {
    const pieces = [
      '\n',
      ' ',
      '`',
      '${',
      '}',
      '"',
      "'",
      '/*',
      '*/',
      '//',
      '<b>',
      '</span>',
      '&lt;',
      '=',
      '(',
      ')',
      'class A',
      'f',
      '1',
      '/',
    ];
    const source = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(''));
    fc.assert(
      fc.property(source, fc.constantFrom('a.ts', 'a.jsx', 'a.json', 'a.txt'), (text, file) => {
        expect(highlightLines(`${text}\n`, file).map(textOf)).toEqual(text.split('\n'));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('a file that would keep the highlighter busy is shown plain', () => {
    const word = 'a'.repeat(5000);
    expect(highlightLines(`const ${word}`, 'a.ts')).toEqual([`const ${word}`]);
    expect(highlightLines('let a;\n'.repeat(10_000), 'a.ts')[0]).toBe('let a;');
  });
});

describe("a marker's comment", () => {
  test('is Markdown, with its line breaks and its links to the web', () => {
    expect(commentHtml('Use `Map`, **not** notes.md\nhttps://example.org/a')).toBe(
      '<p>Use <code>Map</code>, <strong>not</strong> notes.md<br>\n' +
        '<a href="https://example.org/a" target="_blank" rel="noopener noreferrer">https://example.org/a</a></p>',
    );
  });

  test.each([
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)>',
    '[a](javascript:alert(1))',
    '[a](data:text/html,b)',
    '[a](file:///notes.txt)',
    '[a](../marks.csv)',
    '![a](data:image/png;base64,AAAA)',
    '```"><b>\n<b>\n```',
  ])('makes no script, picture or other link of %j', (text) => {
    expect(commentHtml(text)).not.toMatch(/<(?!\/?(p|pre|code|span)\b)/);
  });

  test('loads no picture from the web', () => {
    expect(commentHtml('![a](https://example.org/a.png)')).not.toContain('<img');
  });
});
