import type { Launch } from '../../../starter/shared/launch';
import { pipeRequest, playRequest, type GameOptions } from '../support/terminal';

/** A game that shows its last event, and on Enter shows what `probe` makes of the logic. */
function probeGame(probe: string) {
  return `
    import { QUIT } from '../../shared';
    export const game = {
      title: 'Probe',
      blurb: 'Shows what the shell does.',
      flags: [{ name: 'file', value: 'FILE', help: 'a file' }],
      start: (host) => host.show({
        help: ['Press keys.'],
        keys: () => [['a', 'animate']],
        init: () => ({ events: [], board: [[0, 1], [2, 3]], ms: 0, until: 0 }),
        animating: (state) => state.ms < state.until,
        update(state, event) {
          const { logic } = host;
          const { board } = state;
          if (event.key === 'x') return QUIT;
          if (event.kind === 'tick') return { ...state, ms: state.ms + event.ms };
          if (event.key === 'a') return { ...state, until: state.ms + 90 };
          if (event.key === 'enter') return { ...state, result: ${probe} };
          return { ...state, events: [...state.events, event] };
        },
        draw(state, canvas) {
          canvas.text(0, 0, canvas.width + 'x' + canvas.height + ' ╭█', { fg: '#ff0000', bg: '#0000ff', bold: true });
          canvas.text(0, 1, 'result ' + String(state.result));
          canvas.hotspot({ x: 10, y: 5, width: 3, height: 1 }, 'door');
        },
      }),
    };`;
}

export function requestOf(ui: string, source: string, more: Partial<Launch> = {}): Launch {
  const files = { 'ui/game.ts': ui, 'src/work.ts': source, ...more.files };
  const places = { folder: 'probe', dataFolder: 'data', cwd: process.cwd() };
  return { id: 'probe', owner: 'your code', variants: [], args: [], ...places, ...more, files };
}

export function openProbe(source = '', probe = '0', more: Partial<Launch> = {}, options: GameOptions = {}) {
  return playRequest(requestOf(probeGame(probe), source, more), options);
}

export function pipeProbe(more: Partial<Launch>) {
  return pipeRequest(requestOf(probeGame('0'), '', more));
}

/** Runs `body` as the start of a text game. */
export function runText(body: string, source = '', input: string | Buffer = '', more: Partial<Launch> = {}) {
  const ui = `export const game = { title: 'Probe', blurb: '', async start(host) { const { logic, text } = host; ${body} } };`;
  return pipeRequest(requestOf(ui, source, more), { input });
}
