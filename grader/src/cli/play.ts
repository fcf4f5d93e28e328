import type { Command } from 'commander';
import type { PlayOptions } from './playing/play';

export function register(program: Command): void {
  const command = program
    .command('play')
    .description("play a game, on the reference solution or on a student's work")
    .argument('[ID]', 'the assignment; without it, a menu opens')
    .argument('[FLAGS...]', "the game's own, which play ID --help lists")
    .option('--from <SUBMISSION>', 'run the code in this folder, archive or file, WITHOUT a sandbox')
    .option('--seed <N>', 'repeat the game that had this seed')
    .option('--variants <NAMES>', 'switch these on, in place of those in assignment.yaml: a,b or all or none')
    .option('--course <DIR>', 'the course folder')
    .helpOption(false)
    .option('-h, --help', 'show this help')
    .allowUnknownOption();
  command.action(async () => {
    const options = command.opts<PlayOptions>();
    if (options.help) command.outputHelp();
    if (options.help && command.args.length === 0) return;
    const { play } = await import('./playing/play');
    // A timer in a student's code would otherwise keep the process alive.
    process.exit(await play(command.args, options));
  });
}
