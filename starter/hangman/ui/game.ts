import type { Game } from '../../shared';
import { guardedRules } from './contracts';
import { hangmanScene } from './scene';
import { playText } from './text-game';
import { parseWordBank } from './word-bank';

const ownBank = 'hangman-words.csv';

export const game: Game = {
  title: 'Hangman',
  blurb: 'Finish the word before the figure.',
  flags: [
    { name: 'words', value: 'FILE', help: 'use this word bank: a CSV file of topic,word' },
    { name: 'text', help: 'play line by line' },
  ],
  data: [ownBank],
  async start(host) {
    const { words, text } = host.flags;
    const file = typeof words === 'string' ? host.userPath(words) : host.dataPath(ownBank);
    const table = { host, rules: guardedRules(host.logic), bank: parseWordBank(host.readText(file), file) };
    await (text || !host.fullScreen ? playText(table, host.text) : host.show(hangmanScene(table)));
  },
};
