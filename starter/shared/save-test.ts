import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { contractsFile } from './guard/contract';
import type { Fault } from './guard/fault';
import type { Files } from './guard/modules';
import { savedTest, type Chance } from './guard/saved-test';
import { Unwritable } from './guard/source-text';
import { interfaceModules } from './load-game';

function hasContract(files: Files, folder: string, keys: readonly string[]): boolean {
  if (!Object.hasOwn(files, contractsFile)) return false;
  const { contracts } = interfaceModules(files, folder).load(contractsFile);
  return [...keys, 'expects'].reduce((part, key) => Object(part)[key], contracts) !== undefined;
}

/** Writes a fault as a new file in the `test/` of a student's folder, and says what came of it. */
export function saveTest(fault: Fault, chance: Chance, files: Files, folder: string): string {
  try {
    const { name, text } = savedTest(fault.details, chance, (keys) => hasContract(files, folder, keys));
    const fileFor = (turn: number): string => `test/saved-${name.replace(/\W/g, '')}-${turn}.test.ts`;
    let turn = 1;
    while (existsSync(path.join(folder, fileFor(turn)))) turn++;
    mkdirSync(path.join(folder, 'test'), { recursive: true });
    writeFileSync(path.join(folder, fileFor(turn)), text, { flag: 'wx' });
    return `Saved as ${fileFor(turn)}. It fails until this is mended.`;
  } catch (error) {
    if (error instanceof Unwritable) return `This cannot be saved as a test, because ${error.message}.`;
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return `The test could not be written to ${path.join(folder, 'test')} (${code}).`;
  }
}
