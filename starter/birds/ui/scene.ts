import type { GameEvent, Host, KeyHint, MouseEvent, Scene } from '../../shared';
import { draw } from './draw';
import { Flight } from './flight';
import { STEPS_A_SECOND } from './rounds';
import { RuleBook } from './rule-book';
import { SHOWS } from './shows';
import type { Chooser, State } from './state';
import { Viewport, worldSizeFor } from './viewport';

const NUDGE = 16;
const ARROWS = new Map(Object.entries({ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }));
const NOTCHES = new Map(Object.entries({ '+': 1, '=': 1, 'wheel-up': 1, '-': -1, 'wheel-down': -1 }));

const HELP = [
  'Every bird flies by a small rule. 1 to 5 choose a scene. The mouse or the arrows move the pointer, which the leader follows and the moths take for a lamp.',
  'In Flock, take the followers over the bushes: each bird eats one berry from a bush. In a hunt, give the dove the rule "lead", raise its speed, and try to escape.',
  'Tab chooses a dial, and + and - or the wheel turn it. r lists every file in src/rules/. While paused, . takes one step. t switches trails, n starts again, and Esc goes to the menu.',
  'Without colour: @ leader, H hawk, d dove, m moth, * lamp, (9) a bush and its berries.',
];

const cycle = (index: number, by: number, count: number): number => (index + by + count) % count;

function begin(host: Host, state: State, show: number): State {
  const flight = new Flight(host, SHOWS[show], worldSizeFor(state.canvas));
  return { canvas: state.canvas, trails: state.trails, show, flight, paused: false, dial: 0 };
}

function advance(host: Host, state: State, flight: Flight, steps: number): State {
  for (let step = 0; step < steps; step++) {
    flight.step();
    const score = flight.round.result?.();
    if (score === undefined) continue;
    let remark = 'A changed dial or rule sets no personal best.';
    if (flight.isStandard) {
      remark = host.bests.record('berries', score)
        ? 'A personal best!'
        : `Your best is ${host.bests.get('berries')}.`;
    }
    return { ...state, ending: [`Berries eaten: ${score}`, remark] };
  }
  return state;
}

function inMenu(host: Host, state: State, command: string): State {
  if (command === 'enter' || command === 'space') return begin(host, state, state.show);
  return { ...state, show: cycle(state.show, ARROWS.get(command)?.[1] ?? 0, SHOWS.length) };
}

function chooserFor(host: Host, flight: Flight, part: number): Chooser {
  const names = new RuleBook(host.logic).names();
  return { names, part, row: Math.max(0, names.indexOf(flight.parts[part].rule.name)) };
}

function inChooser(host: Host, state: State, flight: Flight, chooser: Chooser, command: string): State {
  const [verb, index] = command.split(':');
  if (verb === 'escape' || verb === 'r') return { ...state, chooser: undefined };
  if (verb === 'enter' || verb === 'rule') {
    flight.swapRule(flight.parts[chooser.part], chooser.names[Number(index ?? chooser.row)]);
    return { ...state, chooser: undefined, dial: 0, paused: false };
  }
  const [across, down] = ARROWS.get(verb === 'tab' ? 'right' : verb) ?? [0, 0];
  const part = verb === 'part' ? Number(index) : cycle(chooser.part, across, flight.parts.length);
  if (part !== chooser.part) return { ...state, chooser: chooserFor(host, flight, part) };
  return { ...state, chooser: { ...chooser, row: cycle(chooser.row, down, chooser.names.length) } };
}

function inFlight(host: Host, state: State, flight: Flight, command: string): State {
  const controls = flight.controls();
  const [arrow, notches] = [ARROWS.get(command), NOTCHES.get(command)];
  if (arrow)
    flight.pointAt({ x: flight.pointer.x + NUDGE * arrow[0], y: flight.pointer.y + NUDGE * arrow[1] });
  if (notches) flight.turn(controls[state.dial], notches);
  const [verb, index] = command.split(':');
  switch (verb) {
    case 'dial':
      return { ...state, dial: Number(index) };
    case 'tab':
    case 'shift-tab':
      return { ...state, dial: cycle(state.dial, verb === 'tab' ? 1 : -1, controls.length) };
    case 'space':
      return { ...state, paused: !state.paused };
    case '.':
      return advance(host, { ...state, paused: true }, flight, 1);
    case 't':
      return { ...state, trails: !state.trails };
    case 'r':
    case 'rules':
      return { ...state, chooser: chooserFor(host, flight, flight.parts.length - 1) };
    default:
      return state;
  }
}

/** A key, a click and a turn of the wheel all become a command, such as `enter` or `dial:2`. */
function obey(host: Host, state: State, command: string): State {
  const { flight, chooser } = state;
  if (flight && chooser) return inChooser(host, state, flight, chooser, command);
  const show = command.startsWith('show:') ? Number(command.slice('show:'.length)) : Number(command) - 1;
  if (show in SHOWS) return begin(host, state, show);
  if (flight === undefined) return inMenu(host, state, command);
  if (command === 'escape') return { ...state, flight: undefined, ending: undefined };
  if (command === 'n') return begin(host, state, state.show);
  if (state.ending === undefined) return inFlight(host, state, flight, command);
  return command === 'enter' || command === 'again' ? begin(host, state, state.show) : state;
}

function onMouse(host: Host, state: State, { action, target, x, y }: MouseEvent): State {
  if (NOTCHES.has(action)) return obey(host, state, action);
  if (target === 'sky' && state.flight && !state.chooser) {
    state.flight.pointAt(new Viewport(state.canvas, state.flight.world).pointAt(x, y));
    return state;
  }
  return action === 'down' && target !== undefined ? obey(host, state, target) : state;
}

function update(host: Host, state: State, event: GameEvent): State {
  switch (event.kind) {
    case 'resize':
      return { ...state, canvas: { width: event.width, height: event.height } };
    case 'key':
      return obey(host, state, event.key.toLowerCase());
    case 'mouse':
      return onMouse(host, state, event);
    case 'tick': {
      // A late frame makes up one step at most, or a slow rule would make each frame later than the last.
      const steps = (event.ms * STEPS_A_SECOND) / 1000 > 1.5 ? 2 : 1;
      return state.flight ? advance(host, state, state.flight, steps) : state;
    }
  }
}

function keys({ flight, chooser, ending, paused }: State): KeyHint[] {
  if (flight === undefined)
    return [
      ['↑↓', 'choose'],
      ['Enter', 'fly'],
    ];
  if (chooser)
    return [
      ['↑↓', 'rule'],
      ['←→', 'birds'],
      ['Enter', 'choose'],
      ['Esc', 'back'],
    ];
  if (ending)
    return [
      ['Enter', 'fly again'],
      ['Esc', 'menu'],
    ];
  return [
    ['←↑↓→', 'steer'],
    ['Tab + -', 'dials'],
    ['r', 'rules'],
    ['Space', paused ? 'go on' : 'pause'],
  ];
}

export function birdsScene(host: Host): Scene<State> {
  return {
    init: () => ({ canvas: { width: 80, height: 22 }, show: 0, paused: false, trails: true, dial: 0 }),
    update: (state, event) => update(host, state, event),
    draw,
    keys,
    help: HELP,
    animating: ({ flight, paused, chooser, ending }) =>
      flight !== undefined && !paused && !chooser && !ending,
    recover: (state) => ({ ...state, paused: true }),
  };
}
