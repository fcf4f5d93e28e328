import { InvalidArgumentError, type Command } from 'commander';
import type { DeskOptions } from '../desk/serve';

function portNumber(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

export function register(program: Command): void {
  program
    .command('desk')
    .description('open the marking desk, with rubrics and comments on lines')
    .option('--out <dir>', 'the folder that grade wrote (default: the only one in reports/)')
    .option('--port <n>', 'the port to listen on, or 0 for any free one', portNumber, 4180)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--new-link', "withdraw the instructor's link, and make another")
    .option('--no-open', 'do not open a browser')
    .action(async ({ open, ...options }: DeskOptions & { open: boolean }) => {
      const { link, isLocal } = await (await import('../desk/serve')).openDesk(options);
      console.log(`The desk is open at ${link}`);
      console.log(
        "That link is the instructor's: keep it to yourself. Markers' links are on its first page.",
      );
      if (!isLocal) console.log('Other machines can reach it, and it is not encrypted. See docs/desk.md.');
      console.log('Every change is saved as it is made. Press Ctrl-C to stop.');
      // The link is printed, so a machine with no browser needs no message.
      if (open) (await (await import('open')).default(link)).on('error', () => undefined);
    });
}
