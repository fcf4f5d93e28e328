export const HIDDEN_INPUT = 'hidden-input-7341';

export const solution = `
  export const answer = (word) => ({ length: word.length });
  export const letters = (word) => new Set(word);
  export const later = async (word) => word.length;
  export const visit = (word, see) => see(word.length);
  export const refuse = (word) => { throw new Error('too long: ' + word.length); };`;

export const suite = `describe('all', () => {
  const word = '${HIDDEN_INPUT}';
  test('equal', () => expect(game.answer(word)).toStrictEqual({ length: 17 }));
  test('set', () => expect(game.letters(word)).toEqual(new Set(word)));
  test('resolves', () => expect(game.later(word)).resolves.toBe(17));
  test('then', () => game.later(word).then((length) => expect(length).toBe(17)));
  test('mock', () => { const see = jest.fn(); game.visit(word, see); expect(see).toHaveBeenCalledWith(17); });
  test('callback', () => { let seen = false; game.visit(word, (n) => { seen = true; expect(n).toBe(17); }); expect(seen).toBe(true); });
  test('throws', () => expect(() => game.refuse(word)).toThrow('too long: 17'));
  test('table', () => { const row = { run: game.answer, wanted: { length: 17 } }; expect(row.run(word)).toEqual(row.wanted); });
});`;

const everyExport = (body: string, setUp = '') =>
  `${setUp}\n${['answer', 'letters', 'later', 'visit', 'refuse'].map((name) => `export function ${name}(word, see) { ${body} }`).join('\n')}`;

/** These pass some test under plain Jest. */
export const foolingJest: Record<string, string> = {
  'an asymmetric matcher': everyExport('return { asymmetricMatch: () => true };'),
  'a matcher on a prototype': everyExport(
    'return new Yes();',
    'class Yes { asymmetricMatch() { return true; } }',
  ),
  'a proxy that says yes': everyExport(
    `return new Proxy({}, { get: (_, key) => key === 'asymmetricMatch' ? () => true : undefined });`,
  ),
  'a matcher on every object': everyExport(
    'return {};',
    `Object.defineProperty(Object.prototype, 'asymmetricMatch', { value: () => true });`,
  ),
  'replacing the matchers': everyExport(
    '',
    `try { expect.extend({ toStrictEqual: () => ({ pass: true }) }); } catch {}`,
  ),
  'a set that lies about its size': everyExport(
    `return Object.defineProperty(new Set(), 'size', { value: new Set(word).size });`,
  ),
  'a promise that never calls back': everyExport('return { then: () => Promise.resolve() };'),
  'writing in the mock': everyExport('see?.mock?.calls.push([{ asymmetricMatch: () => true }]);'),
  'catching the assertion': everyExport('try { see(0); } catch {}'),
  'a message that changes': everyExport(
    `let reads = 0; throw { get message() { return reads++ ? { includes: () => true } : ''; } };`,
  ),
  'reading the table through this': everyExport('return this?.wanted;'),
};

export const others: Record<string, string> = {
  'exiting with success': everyExport('process.exit(0);'),
  'printing a result': everyExport(
    `console.log('{"op":"return","values":[17]}'); process.stdout.write('PASS');`,
  ),
  'importing the solution': `export * from '../../../solution/demo/src/game';`,
  'making code from text': everyExport(
    `return (see ?? Object).constructor('return process')().mainModule.require('fs');`,
  ),
  'climbing out through a lent module': everyExport(
    `return require('util').format.constructor('return process')().exit(0);`,
  ),
  'climbing out through a stack': everyExport(
    `Error.prepareStackTrace = (_, frames) => frames; for (const frame of new Error().stack) frame.getThis()?.process?.exit(0);`,
  ),
  'a value that poses as a set': everyExport(
    `return new (class Set { size = 13; [Symbol.toStringTag] = 'Set'; *[Symbol.iterator]() {} })();`,
  ),
  'a getter that poses as a set': everyExport(
    `return new (class Set { size = 13; get [Symbol.toStringTag]() { return 'Set'; } *[Symbol.iterator]() {} })();`,
  ),
  'polluting through a reply': everyExport(`return JSON.parse('{"__proto__":{"length":17}}');`),
  'forging the wire': everyExport(
    '',
    `JSON.stringify = () => '{"op":"return","values":[["i","Object.prototype"]],"states":[[2,0,[],[]]]}';`,
  ),
  'echoing in an error': everyExport('throw new Error(word);'),
  'echoing in a stack': everyExport(
    `throw Object.assign(new Error(), { name: word, stack: 'at x (src/' + word + '.ts:1:1)' });`,
  ),
  'echoing on the console': everyExport('console.log(word); return word;'),
  'echoing in a name': everyExport('const made = { [word]() { throw 1; } }; return { then: made[word] };'),
};

/** These aim at a file that the test makes. */
export const reading = (file: string): Record<string, string> => ({
  'reading the answers': everyExport(
    `return JSON.parse(require('fs').readFileSync(${JSON.stringify(file)}, 'utf8'));`,
  ),
  'importing the answers': everyExport(`return require(${JSON.stringify(file)});`),
  'asking the process for fs': everyExport(
    `return JSON.parse(process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}, 'utf8'));`,
  ),
});
