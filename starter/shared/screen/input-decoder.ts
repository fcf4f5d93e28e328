import type { KeyEvent, MouseEvent } from '../scene';

export type Input = KeyEvent | MouseEvent;

const escape = '\x1b';
const plainKeys = new Map([
  ['\r', 'enter'],
  ['\n', 'enter'],
  ['\t', 'tab'],
  [' ', 'space'],
  ['\x7f', 'backspace'],
  ['\b', 'backspace'],
  [escape, 'escape'],
]);
const sequenceKeys = new Map(
  Object.entries({
    up: ['A'],
    down: ['B'],
    right: ['C'],
    left: ['D'],
    home: ['H', '1~', '7~'],
    end: ['F', '4~', '8~'],
    enter: ['M'],
    f1: ['P', '11~'],
    'shift-tab': ['Z'],
    delete: ['3~'],
    pageup: ['5~'],
    pagedown: ['6~'],
  }).flatMap(([key, endings]) => endings.map((ending) => [ending, key] as const)),
);

function keyOf(character: string): KeyEvent {
  const control = character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : character;
  return { kind: 'key', key: plainKeys.get(character) ?? control };
}

/** An SGR report's code holds the button in its low bits, then Shift, Alt, Ctrl, motion (32) and wheel (64). */
function mouseOf(code: number, column: number, row: number, released: boolean): MouseEvent | undefined {
  const actions: Record<number, MouseEvent['action']> = {
    0: released ? 'up' : 'down',
    32: 'drag',
    35: 'move',
    64: 'wheel-up',
    65: 'wheel-down',
  };
  const action = actions[code & ~0b11100];
  return action && { kind: 'mouse', action, x: column - 1, y: row - 1 };
}

function inputOf(parameters: string, final: string): Input | undefined {
  const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (mouse !== null) return mouseOf(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), final === 'm');
  const key = sequenceKeys.get(final === '~' ? `${parseInt(parameters)}~` : final);
  return key === undefined ? undefined : { kind: 'key', key };
}

/**
 * Turns what a terminal sends into keys and mouse events. blessed's own decoder reports Enter twice, and
 * drops all but the first mouse report in a chunk.
 */
export class InputDecoder {
  private rest = '';

  /** Whether the last chunk ended in what is either the Escape key or the start of a sequence. */
  get waiting(): boolean {
    return this.rest !== '';
  }

  decode(chunk: string): Input[] {
    const text = this.rest + chunk;
    // In turn: an old-style mouse report, a whole sequence, an unfinished one, and a single key.
    // eslint-disable-next-line no-control-regex -- these are terminal sequences
    const token = /\x1b\[M[^]{3}|\x1b[[O]([0-?]{0,32})([@-~])|(\x1b(?:[[O][0-?]{0,32})?$)|(\r\n|[^])/guy;
    const inputs: Input[] = [];
    this.rest = '';
    for (const [, parameters, final, unfinished, single] of text.matchAll(token)) {
      const input = final === undefined ? undefined : inputOf(parameters, final);
      if (input !== undefined) inputs.push(input);
      else if (single !== undefined) inputs.push(keyOf(single === '\r\n' ? '\r' : single));
      else if (unfinished !== undefined) this.rest = unfinished;
    }
    return inputs;
  }

  /** Nothing more came, so a lone escape was the key. Part of a longer sequence keeps waiting. */
  flush(): Input[] {
    if (this.rest !== escape) return [];
    this.rest = '';
    return [keyOf(escape)];
  }
}
