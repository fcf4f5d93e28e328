import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { readSealed, writeSealed } from '../../src/basics/sealed-file';
import { scratchFolder } from '../support/scratch';

test('any bytes come back under their own key alone, and not once the file is changed or cut short', () => {
  const file = path.join(scratchFolder(), 'sealed');
  const check = fc.property(fc.uint8Array({ maxLength: 300 }), fc.nat(), (content, place) => {
    writeSealed(file, 'key', content);
    expect(readSealed(file, 'key')).toEqual(Buffer.from(content));
    expect(readSealed(file, 'other key')).toBeUndefined();

    const bytes = readFileSync(file);
    const at = place % bytes.length;
    for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 1)]) {
      writeFileSync(file, damaged);
      expect(readSealed(file, 'key')).toBeUndefined();
    }
  });
  fc.assert(check, { seed: 1, numRuns: 100 });
});

test('a file that cannot be written is simply not there', () => {
  const blocker = path.join(scratchFolder(), 'not a folder');
  writeFileSync(blocker, '');
  const file = path.join(blocker, 'sealed');
  writeSealed(file, 'key', Buffer.from('content'));
  expect(readSealed(file, 'key')).toBeUndefined();
});
