import { encode } from 'iconv-lite';
import fc from 'fast-check';
import { decodeText } from '../../src/basics/text';

const saved: [string, string, boolean][] = [
  ['UTF-8', 'utf8', false],
  ['UTF-8', 'utf8', true],
  ['UTF-16', 'utf16le', false],
  ['UTF-16', 'utf16le', true],
  ['UTF-16', 'utf16be', false],
  ['UTF-16', 'utf16be', true],
  ['Windows-1252', 'win1252', false],
];

test.each(saved)('text saved as %s (%s, byte-order mark: %s) comes back whole', (encoding, name, addBOM) => {
  const word = fc.constantFrom('Zoë', 'O’Neil', 'Müller', 'José', '€5', 'Åsa', 'const a = 1;', '12,5', '\n');
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = `student_id,name\ns1,Zoë ${words.join(' ')}\n`;
      expect(decodeText(encode(text, name, { addBOM }))).toEqual({ text, encoding, bom: addBOM });
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a Windows-1252 file is read rightly though its first accent comes late', () => {
  const text = `${'s1,Ann Example,12\n'.repeat(25_000)}s2,Zoë,3\n`;
  expect(decodeText(encode(text, 'win1252')).text.slice(-9)).toBe('s2,Zoë,3\n');
});

test.each(['', 'a', 'BM = "é";', '// coding: cp1252\nconst a = "é";', 'const red = "\x1b[31m";', '李明,3'])(
  'UTF-8 is never taken for anything else: %j',
  (text) => {
    expect(decodeText(Buffer.from(text))).toEqual({ text, encoding: 'UTF-8', bom: false });
  },
);
