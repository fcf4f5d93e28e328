import path from 'node:path';
import { isFile } from '../basics/folders';
import { InputError } from '../basics/input-error';
import { readTable } from '../basics/table';
import { type HintSteps, hintStepsFile } from './hint-steps';

const COLUMNS = ['function', 'rule', 'question', 'call', 'gives'];

export function readHintSteps(root: string, id: string): HintSteps[] | undefined {
  const file = hintStepsFile(id);
  if (!isFile(path.join(root, file))) return undefined;
  return readTable(path.join(root, file), { required: COLUMNS }, file).rows.map((row) => {
    const refuse = (message: string): InputError => InputError.at(file, row.line, message);
    const empty = COLUMNS.find((column) => row.get(column) === '');
    if (empty) throw refuse(`there is nothing under "${empty}".`);
    const [name, written, question, call, gives] = COLUMNS.map((column) => row.get(column));
    const rule = /^(?:rule )?([a-z]?\d+)$/i.exec(written)?.[1].toUpperCase();
    if (rule === undefined) throw refuse(`under "rule", write the number of one rule, like 4.`);
    if (/["`$%!\\\n]/.test(call))
      throw refuse(
        'a student pastes the call into a terminal, so keep it to one line with none of " ` $ % ! \\',
      );
    return { name, rule, question, call, gives };
  });
}
