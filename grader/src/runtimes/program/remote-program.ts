import type { Link } from '../../boundary/link';
import { PROGRAM_MODULE } from '../given-modules';
import type { ProgramOptions, ProgramResult } from './run-program';

/** What `playmark/program` exports to tests whose code is across the boundary. */
export function remoteProgramModule(link: Link): object {
  async function runProgram(
    file: string,
    { args = [], input = '' }: ProgramOptions = {},
  ): Promise<ProgramResult> {
    const remote = link.module(PROGRAM_MODULE) as { runProgram: typeof runProgram };
    const inProject = file.replace(/^.*[\\/](solution|starter)[\\/][^\\/]+[\\/]/, '');
    const { stdout, stderr, status } = await remote.runProgram(inProject, { args: args.map(String), input });
    // Only text and a number come from a real process, and they cannot answer a test's questions for themselves.
    if (typeof stdout !== 'string' || typeof stderr !== 'string' || typeof status !== 'number')
      throw new Error('The program gave a result that no process could.');
    return { stdout, stderr, status };
  }
  return { __esModule: true, runProgram };
}
