import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { distinctFileNames, safeFileName } from '../../src/basics/file-name';
import { oneLine, terminalSafe } from '../../src/basics/terminal-text';
import { writeAtomically, writeInParts, writeOnce } from '../../src/basics/write-file';
import { scratchFolder } from '../support/scratch';

test('text cannot steer a terminal', () => {
  expect(terminalSafe('a\x1b[2J\x9b\r\u202eé\n')).toBe('a\\x1b[2J\\x9b\\x0d\\u202eé\n');
  expect(oneLine('Ann\nBo: 100')).toBe('Ann Bo: 100');
});

test('any id makes a file name that stays in its folder on every system', () => {
  expect(['s123', 'Zoë Ng', '__proto__'].map(safeFileName)).toEqual(['s123', 'Zoë Ng', '__proto__']);
  const ids = [
    '../x',
    '..',
    'a/b',
    'a\\b',
    'a:b',
    'CON',
    'nul.txt',
    'end.',
    '',
    'x'.repeat(300),
    'Ann',
    'ann',
  ];
  const names = [...distinctFileNames(ids).values()];
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
  expect(names.filter((name) => /[/\\:]|^\.|\.$|^(con|nul)(\.|$)|^$|.{201}/i.test(name))).toEqual([]);
});

test('a file that would not change is not touched', () => {
  const file = path.join(scratchFolder({ 'a.txt': 'same' }), 'a.txt');
  utimesSync(file, 1000, 1000);
  writeAtomically(file, 'same');
  writeInParts(file, ['sa', 'me']);
  expect(writeOnce(file, 'other')).toBe(false);
  expect(statSync(file).mtimeMs).toBe(1_000_000);
  writeInParts(file, ['sa', 'ne']);
  expect(readFileSync(file, 'utf8')).toBe('sane');
});

test('a write that fails halfway leaves the old file, and nothing else', () => {
  const folder = scratchFolder({ 'a.txt': 'old' });
  function* parts() {
    yield 'half';
    throw new Error('no more');
  }
  expect(() => writeInParts(path.join(folder, 'a.txt'), parts())).toThrow('no more');
  expect([readdirSync(folder), readFileSync(path.join(folder, 'a.txt'), 'utf8')]).toEqual([['a.txt'], 'old']);
});
