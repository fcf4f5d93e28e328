import { Canvas, type Look } from '../drawing/canvas';
import { Fault } from '../guard/fault';
import { canReplay } from '../guard/saved-test';
import { QUIT, type GameEvent, type KeyHint, type Scene } from '../scene';
import * as chrome from './chrome';
import type { ConsoleLog } from './console-log';
import type { Input } from './input-decoder';

export interface Setting {
  readonly heading: chrome.Heading;
  readonly look: Look;
  readonly log: ConsoleLog;
  /** Runs the scene's own code. */
  readonly protect: <Result>(task: () => Result) => Result;
  /** Shown before the scene starts. */
  readonly notice?: chrome.Panel;
  /** Loads the code again if it has been saved, and then says so in a few words. */
  readonly reload?: () => string | undefined;
  /** Saves a fault as a test, and says in a sentence what came of it. */
  readonly saveTest?: (fault: Fault) => string;
}

const paneHeight = 6;
const saveKey: KeyHint = ['s', 'save as a test'];
const scrolls = new Map(
  Object.entries({ up: -1, down: 1, pageup: -10, pagedown: 10, 'wheel-up': -1, 'wheel-down': 1 }),
);

/** A scene with the shell round it: inputs go in and frames come out. It knows nothing of terminals. */
export class Session<State> {
  /** Absent until `init` has succeeded. */
  game: { state: State } | undefined;
  fault: Fault | undefined;
  finished = false;
  /** The last frame that was drawn. */
  frame = Canvas.blank(0, 0);
  private panel: chrome.Panel | undefined;
  private scroll = 0;
  private longestScroll = 0;
  private paneHidden = false;
  /** After a fault, what caused it waits for the player, or else the panel could never be closed. */
  private halted: 'clock' | 'drawing' | undefined;
  private size = chrome.smallest;
  private toldSize = '';
  /** Stands in the top line until the next key. */
  private news: string | undefined;
  private isSaved = false;

  constructor(
    private readonly scene: Scene<State>,
    private readonly setting: Setting,
  ) {
    this.panel = setting.notice;
  }

  get animating(): boolean {
    if (this.game === undefined || this.panel || this.halted || this.tooSmall) return false;
    return this.scene.animating?.(this.game.state) ?? false;
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.prepare();
  }

  tick(ms: number): void {
    if (this.animating) this.send({ kind: 'tick', ms });
  }

  handle(input: Input): void {
    const key = input.kind === 'key' ? input.key : input.action;
    if (input.kind === 'key') this.news = undefined;
    const quits = key === 'q' || key === 'Q';
    if (key === 'ctrl-c' || (quits && !this.typing)) this.finished = true;
    else if (this.tooSmall) return;
    else if (key === '`') this.paneHidden = !this.paneHidden;
    else if (this.panel !== undefined) this.handleInPanel(input);
    else if (key === '?' || key === 'f1') this.open(chrome.helpPanel(this.scene.help, this.allKeys()));
    else {
      if (input.kind === 'key' || key === 'down') this.halted = undefined;
      if (input.kind === 'key') this.send(input);
      else if (!this.halted) {
        this.send({ ...input, y: input.y - 1, target: this.frame.cell(input.x, input.y)?.target });
      }
    }
    this.prepare();
  }

  change(step: (state: State) => State | typeof QUIT): void {
    const { game } = this;
    if (game === undefined || this.finished) return;
    const fault = this.attempt(() => {
      const next = step(game.state);
      if (next === QUIT) this.finished = true;
      else game.state = next;
    });
    if (fault === undefined || this.scene.recover === undefined) return;
    this.attempt(() => (game.state = this.scene.recover?.(game.state, fault) ?? game.state));
    this.report(fault);
  }

  report(fault: Fault): void {
    this.open(chrome.faultPanel(fault));
    this.fault = fault;
    this.isSaved = false;
    this.halted ??= 'clock';
  }

  /** The code has been loaded again, so a fault of the old code is closed. */
  reloaded(news: string): void {
    this.news = news;
    if (this.fault !== undefined) this.panel = this.fault = undefined;
    this.halted = undefined;
  }

  draw(): Canvas {
    this.prepare();
    const frame = (this.frame = Canvas.blank(this.size.width, this.size.height, this.setting.look));
    if (this.tooSmall) {
      chrome.drawTooSmall(frame);
      return frame;
    }
    const { game } = this;
    const stage = frame.region({ x: 0, y: 1, ...this.stageSize() });
    if (this.halted === 'drawing')
      stage.centre(stage.height >> 1, 'This cannot be drawn. Press a key to try again.');
    else if (game && this.attempt(() => this.scene.draw(game.state, stage))) this.halted = 'drawing';
    if (this.paneShows) {
      const pane = { x: 0, y: frame.height - 1 - paneHeight, width: frame.width, height: paneHeight };
      chrome.drawConsole(frame.region(pane), this.setting.log);
    }
    if (this.panel !== undefined) this.longestScroll = chrome.drawPanel(stage, this.panel, this.scroll);
    const { heading } = this.setting;
    chrome.drawHeading(frame, { ...heading, owner: this.news ?? heading.owner });
    if (this.panel === undefined) chrome.drawKeys(frame, this.gameKeys(), this.shellKeys());
    else
      chrome.drawKeys(
        frame,
        [['Enter', this.closingWords()], ...(this.canSave ? [saveKey] : [])],
        [['q', 'quit']],
      );
    return frame;
  }

  private get tooSmall(): boolean {
    return this.size.width < chrome.smallest.width || this.size.height < chrome.smallest.height;
  }

  private get typing(): boolean {
    if (this.game === undefined || this.panel || this.tooSmall) return false;
    return this.scene.typing?.(this.game.state) ?? false;
  }

  private get canSave(): boolean {
    return this.setting.saveTest !== undefined && !this.isSaved && canReplay(this.fault);
  }

  private get paneShows(): boolean {
    return !this.setting.log.isEmpty && !this.paneHidden;
  }

  /** The pane has rows of its own where there are enough, and otherwise lies over the game. */
  private stageSize(): { width: number; height: number } {
    const { width, height } = this.size;
    const docked = this.paneShows && height - paneHeight >= chrome.smallest.height;
    return { width, height: height - 2 - (docked ? paneHeight : 0) };
  }

  /** Starts the scene once nothing is in the way, and keeps it told of its size. */
  private prepare(): void {
    if (this.tooSmall || this.finished || this.panel) return;
    if (this.game === undefined) this.attempt(() => (this.game = { state: this.scene.init() }));
    const size = this.stageSize();
    if (this.game === undefined || this.toldSize === JSON.stringify(size)) return;
    this.toldSize = JSON.stringify(size);
    this.send({ kind: 'resize', ...size });
  }

  private send(event: GameEvent): void {
    this.change((state) => this.scene.update(state, event));
  }

  private attempt(task: () => unknown): Fault | undefined {
    try {
      this.setting.protect(task);
      return undefined;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.report(error);
      return error;
    }
  }

  private open(panel: chrome.Panel): void {
    this.panel = panel;
    this.scroll = 0;
  }

  private handleInPanel(input: Input): void {
    const name = input.kind === 'key' ? input.key : input.action;
    const clicked = input.kind === 'mouse' && name === 'down';
    if (name.toLowerCase() === 's' && this.canSave && this.fault && this.panel) {
      const outcome = this.setting.saveTest?.(this.fault) ?? '';
      this.open({ ...this.panel, rows: [['Test', outcome], ...this.panel.rows] });
      this.isSaved = true;
    } else if (clicked || ['enter', 'escape', 'space', '?'].includes(name)) {
      if (this.game === undefined) this.halted = undefined;
      this.panel = this.fault = undefined;
    } else this.scroll = Math.max(0, Math.min(this.longestScroll, this.scroll + (scrolls.get(name) ?? 0)));
  }

  private closingWords(): string {
    if (this.game !== undefined) return 'back to the game';
    return this.fault === undefined ? 'play anyway' : 'try again';
  }

  private gameKeys(): readonly KeyHint[] {
    return this.game === undefined ? [] : this.scene.keys(this.game.state);
  }

  private shellKeys(): KeyHint[] {
    const pane: KeyHint[] = this.paneHidden && !this.setting.log.isEmpty ? [['`', 'console']] : [];
    return [...pane, ['?', 'help'], this.typing ? ['Esc', 'leave'] : ['q', 'quit']];
  }

  private allKeys(): KeyHint[] {
    return [...this.gameKeys(), ...this.shellKeys().slice(-1)];
  }
}
