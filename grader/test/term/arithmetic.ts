import { createContext, runInContext } from 'node:vm';

const functions = createContext({ min: Math.min, max: Math.max });
const valueOf = (expression: string): number => runInContext(expression.replaceAll('×', '*'), functions);

/** The value of a step such as `…: 30 × 2/3 = 20` or `…: 12`, after checking its sum. */
function checked(step: string) {
  const [sum, result = sum] = step
    .slice(step.lastIndexOf(': ') + 2)
    .replace(/ \(about .*/, '')
    .split(' = ');
  expect(valueOf(sum)).toBeCloseTo(valueOf(result), 9);
  return valueOf(result);
}

/** Works the mark out again from what `explain` printed, with none of Playmark's own arithmetic. */
export function markFrom(explanation: string) {
  const sections = explanation.split('\n\n').map((section) => section.split('\n'));
  const criteria = sections.flatMap(
    (lines) =>
      lines
        .filter((line) => line.startsWith('  → '))
        .map(checked)
        .at(-1) ?? [],
  );
  for (const lines of sections) {
    const counted = /→ (\d+) of (\d+) tests? passed/.exec(lines.join('\n'));
    const listed = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
    if (counted && listed(/^ {2}(pass|FAIL|void) /) > 0)
      expect(counted.slice(1).map(Number)).toEqual([listed(/^ {2}pass /), listed(/^ {2}(pass|FAIL) /)]);
  }
  const step = (name: string) =>
    sections.find(([title]) => title === 'Arithmetic')!.find((line) => line.startsWith(`  ${name}: `))!;
  const raw = criteria.reduce((sum, marks) => sum + marks, 0);
  const mark = Math.max(
    0,
    Math.min(raw, parseFloat(step('Ceiling').split(': ')[1])) - checked(step('Late penalty')),
  );
  expect(checked(step('Raw'))).toBeCloseTo(raw, 9);
  expect(checked(step('Mark'))).toBeCloseTo(mark, 9);
  return Number(mark.toFixed(2));
}
