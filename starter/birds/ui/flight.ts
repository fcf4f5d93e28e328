import type { Host } from '../../shared';
import type { Bird, Dial, Simulation, Vector, World } from '../src/sky';
import { copyOf, createSimulation, launchFlock } from './contracts';
import { clamp, inside, type Size } from './geometry';
import type { Round } from './rounds';
import { RuleBook, type LoadedRule } from './rule-book';
import type { Role, Show } from './shows';

const STEPS_BETWEEN_AUDITS = 10;

/** How the birds of one role fly at present. */
export interface Part {
  readonly role: Role;
  rule: LoadedRule;
  settings: Readonly<Record<string, number>>;
}

/** A dial as the player sees it. The show's own has no `part`. */
export interface Control {
  readonly label: string;
  readonly name: string;
  readonly dial: Dial;
  readonly value: number;
  readonly part?: Part;
}

function startingSettings(rule: LoadedRule): Part['settings'] {
  return Object.fromEntries([...rule.dials].map(([name, dial]) => [name, dial.start]));
}

/** One show under way: the student's simulation, and all that the game remembers about it. */
export class Flight {
  readonly world: World;
  readonly parts: readonly Part[];
  birds: readonly Bird[] = [];
  /** Where the birds were on earlier steps, the latest first. */
  history: (readonly Bird[])[] = [];
  pointer: Vector;
  /** Until it is moved, the pointer is shown only where a bird is led by it. */
  isPointerUsed: boolean;
  round!: Round;
  /** A score counts as a personal best only if nothing was changed. */
  isStandard = true;
  steps = 0;
  private amount: number;
  private reloads: number;
  private simulation!: Simulation;
  private readonly book: RuleBook;

  constructor(
    private readonly host: Host,
    readonly show: Show,
    size: Size,
  ) {
    this.reloads = host.logic.reloads;
    this.book = new RuleBook(host.logic);
    this.world = { ...size, obstacles: show.obstacles?.(size) ?? [], random: host.random };
    this.pointer = { x: size.width / 2, y: size.height / 2 };
    this.isPointerUsed = show.roles.some(({ rule }) => rule === 'lead');
    this.amount = show.amount.start;
    this.parts = show.roles.map((role) => {
      const rule = this.book.load(role.rule);
      return { role, rule, settings: startingSettings(rule) };
    });
    this.restart();
  }

  partOf(id: number): Part {
    return this.parts[Math.min(id, this.parts.length - 1)];
  }

  step(): void {
    if (this.reloads !== this.host.logic.reloads) this.takeUpNewCode();
    if (this.steps++ % STEPS_BETWEEN_AUDITS === 0) this.book.auditAgain();
    this.simulation.step();
    const birds = this.simulation.birds().map(copyOf);
    this.history = [this.birds, ...this.history].slice(
      0,
      Math.max(...this.show.roles.map(({ trail }) => trail)),
    );
    this.birds = birds;
    const afresh = this.round.watch({ birds, pointer: this.pointer, angle: this.parts[0].settings.angle });
    if (afresh !== undefined) this.place(afresh);
  }

  pointAt(point: Vector): void {
    this.pointer = inside(point, this.world);
    this.isPointerUsed = true;
    this.simulation.pointAt({ ...this.pointer });
  }

  swapRule(part: Part, name: string): void {
    const rule = this.book.load(name);
    this.retrain(part, rule, startingSettings(rule));
  }

  controls(): Control[] {
    const { amount } = this.show;
    const ofRules = this.parts.flatMap((part) =>
      [...part.rule.dials].map(([name, dial]) => {
        const isShared = this.parts.some((other) => other !== part && other.rule.dials.has(name));
        return {
          label: isShared ? `${part.role.name} ${name}` : name,
          name,
          dial,
          value: part.settings[name],
          part,
        };
      }),
    );
    return [...ofRules, { label: amount.name, name: amount.name, dial: amount, value: this.amount }];
  }

  turn({ name, dial, value, part }: Control, notches: number): void {
    // toPrecision keeps 0.1 + 0.2 from showing as 0.30000000000000004.
    const turned = clamp(Number((value + notches * dial.step).toPrecision(10)), dial.min, dial.max);
    if (turned === value) return;
    if (part !== undefined) return this.retrain(part, part.rule, { ...part.settings, [name]: turned });
    this.amount = turned;
    this.isStandard = false;
    this.restart();
  }

  /** The birds fly on from where they are, and the dials that are still there stay as they were set. */
  private takeUpNewCode(): void {
    for (const part of this.parts) {
      const rule = this.book.load(part.rule.name);
      const kept = Object.entries(part.settings).filter(
        ([name, value]) => value !== part.rule.dials.get(name)?.start && rule.dials.has(name),
      );
      Object.assign(part, { rule, settings: { ...startingSettings(rule), ...Object.fromEntries(kept) } });
    }
    this.place(this.birds);
    this.isStandard = false;
    this.reloads = this.host.logic.reloads;
  }

  private restart(): void {
    const flock = (speed: number): Bird[] => launchFlock(this.host.logic, this.amount, speed, this.world);
    const round = this.show.round(this.world, this.amount, flock);
    this.place(round.launch(this.pointer));
    this.round = round;
    this.history = [];
  }

  private place(birds: readonly Bird[]): void {
    const simulation = createSimulation(this.host.logic, this.world, birds.length);
    for (const bird of birds) {
      const { rule, settings } = this.partOf(bird.id);
      simulation.add(copyOf(bird), rule.steer, settings);
    }
    simulation.pointAt({ ...this.pointer });
    this.simulation = simulation;
    this.birds = birds;
  }

  private retrain(part: Part, rule: LoadedRule, settings: Part['settings']): void {
    for (const { id } of this.birds) {
      if (this.partOf(id) === part) this.simulation.setRule(id, rule.steer, settings);
    }
    Object.assign(part, { rule, settings });
    this.isStandard = false;
  }
}
