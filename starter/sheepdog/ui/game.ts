import type { Game, Host } from '../../shared';
import { choiceFromFlags, portFromFlags } from './choice';
import { playByLines } from './lines';
import { scene } from './screen/scene';
import { Session } from './session';
import { PageServer } from './web/page-server';

export const game: Game = {
  title: 'Sheepdog Trials',
  blurb: 'Herd a nervous flock into the pen.',
  flags: [
    { name: 'field', value: 'NAME', help: 'fixed or random' },
    { name: 'level', value: 'NAME', help: 'how the sheep behave: basic, intermediate or advanced' },
    { name: 'text', help: 'play line by line' },
    { name: 'gui', help: 'also open the game in a browser on this computer' },
    { name: 'no-open', help: "with --gui, only show the page's address" },
    { name: 'port', value: 'N', help: 'the port for --gui (by default, any free one)' },
  ],

  async start(host: Host): Promise<void> {
    const choice = choiceFromFlags(host.flags);
    const port = portFromFlags(host.flags);
    const page = host.flags.gui ? await PageServer.open(port, host.owner) : undefined;
    if (page !== undefined && !host.flags['no-open']) host.openPage(page.address);
    const session = new Session(host, page);
    try {
      if (host.flags.text || !host.fullScreen) await playByLines(host.text, session, choice, page);
      else await host.show(scene(session, choice, page));
    } finally {
      await page?.close();
    }
  },
};
