/**
 * Runs a file as a whole program. Each line of `input` is typed when the program has nothing else to do.
 *
 * @example
 * const { stdout } = await runProgram(path.join(__dirname, '../src/main.ts'), { args: ['3'], input: 'Ada\n' });
 */
export function runProgram(
  file: string,
  options?: { args?: readonly string[]; input?: string },
): Promise<{ stdout: string; stderr: string; status: number }>;
