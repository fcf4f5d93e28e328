import { demand, TooBig } from '../../boundary/wire';
import type { Content, Use, Volume, VolumeSettings } from './volume';

/** The most that the other side's files may take up, in characters of base64: 48 MB of files. */
const MOST_HELD = 64 * 2 ** 20;
const LONGEST_PATH = 1024;
/** Each step of a path may become a folder, which takes far more memory than its name. */
const COST_OF_A_STEP = 1000;
const PLAIN_PATH = /^(\/(?!\.\.?(\/|$))[^/\\\0]+)+$/;

export interface DiskSettings {
  open(onUse?: VolumeSettings['onUse']): Volume;
  /** Whether to tell the other side which files are used here. */
  readonly reportsUse?: boolean;
  /** Whether the other side's changes to a file are ignored. */
  isKept?(path: string): boolean;
  /** Hears what the other side did with a file. */
  onUse?(use: Use | 'change', path: string): void;
}

/** One side's files in memory, kept in step with the other side's. Nothing is loaded until it is needed. */
export class Disk {
  private volume?: Volume;
  /** The other side's changes from before the files were first needed here. */
  private readonly waiting = new Map<string, Content>();
  private readonly sizes = new Map<string, number>();
  private held = 0;
  private readonly uses = new Map<string, unknown[]>();

  constructor(private readonly settings: DiskSettings) {}

  get fs(): Volume['fs'] {
    if (this.volume === undefined) {
      const note = (use: Use, path: string): unknown => this.uses.set(`${use} ${path}`, ['use', path, use]);
      this.volume = this.settings.open(this.settings.reportsUse ? note : undefined);
      for (const [path, content] of this.waiting) this.volume.put(path, content, this.settings.isKept);
      this.waiting.clear();
    }
    return this.volume.fs;
  }

  takeUpdates(): unknown[][] {
    if (this.volume === undefined) return [];
    const uses = [...this.uses.values()];
    this.uses.clear();
    return [...uses, ...this.volume.takeChanges().map((change) => ['file', ...change])];
  }

  /** @throws Forged or TooBig */
  onUpdate([kind, path, content]: unknown[]): void {
    demand(
      typeof path === 'string' && (typeof content === 'string' || content === null || content === undefined),
    );
    if (kind === 'use') return this.settings.onUse?.(content as Use, path);
    demand(kind === 'file');
    if (path.length > LONGEST_PATH || !PLAIN_PATH.test(path)) return;
    const size = (content?.length ?? 0) + COST_OF_A_STEP * path.split('/').length;
    this.held += size - (this.sizes.get(path) ?? 0);
    this.sizes.set(path, size);
    if (this.held > MOST_HELD) throw new TooBig();
    this.settings.onUse?.('change', path);
    this.waiting.delete(path);
    if (this.volume === undefined) this.waiting.set(path, content);
    else this.volume.put(path, content, this.settings.isKept);
  }
}
