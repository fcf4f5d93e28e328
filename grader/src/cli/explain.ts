import type { Command } from 'commander';
import type { ExplainOptions } from '../app/explain';

export function register(program: Command): void {
  program
    .command('explain')
    .description("print one student's evidence, and each step from it to the grade")
    .argument('<student>', 'their id, name or anonymous code')
    .option('--out <dir>', 'the folder that grade wrote (default: the only one in reports/)')
    .option('--release <name>', 'explain the mark as it was released, such as 2027-03-26')
    .action(async (student: string, options: ExplainOptions) => {
      const { explain } = await import('../app/explain');
      console.log((await explain({ ...options, student })).text);
    });
}
