import type { State } from '../../../../starter/hangman/ui/scene';
import type { Picture } from '../../support/picture';
import type { PlayedGame } from '../../support/terminal';

async function halfWay(game: PlayedGame) {
  await game.press('down', 'down', 'enter');
  await game.type('etaosnr');
  await game.settle();
}

async function win(game: PlayedGame) {
  await halfWay(game);
  await game.type(game.state<State>().run!.entry.word.replaceAll(' ', ''));
  await game.advance(1000);
}

async function lose(game: PlayedGame) {
  await halfWay(game);
  await game.type('jxfqp');
  await game.settle();
}

const faulty = {
  edits: [
    {
      file: 'hangman.ts',
      find: 'const isHit =',
      replace: 'console.log(round);\nwhile (letter) {}\nconst isHit =',
    },
  ],
};
const seed = 6;

export const pictures: Picture[] = [
  { name: 'game', options: { seed }, play: halfWay },
  { name: 'won', options: { seed }, play: win },
  { name: 'fault', options: { seed, logic: faulty }, play: (game) => game.press('enter', 'e') },
  { name: 'topics', draft: true },
  { name: 'lost', draft: true, options: { seed }, play: lose },
  { name: 'help', draft: true, play: (game) => game.press('?') },
  { name: 'large', draft: true, options: { seed, columns: 130, rows: 40 }, play: halfWay },
  { name: 'no-colour', draft: true, options: { seed, env: { NO_COLOR: '1' } }, play: halfWay },
  { name: 'ascii', draft: true, options: { seed, env: { LANG: 'C' } }, play: win },
  { name: 'text', draft: true, transcript: { input: 'e\nz\n' } },
];
