import { LIMITS, Unreadable } from '../limits';
import { isToolOutput, roughText } from './clutter';
import type { Expected } from './expected';
import { isInside, pathOf, type Found } from './unpack';

/** A file that was handed in, and is neither used nor clutter. */
export interface LeftOut {
  readonly path: string;
  /** Absent if it is not text, or was too much to read. */
  readonly text?: string;
}

/** A stray control character is the compiler's to report. A Word file or a zip is full of them. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, 2000);
  return head.split('\0').length > 4 && head.replace(/[^\p{Cc}\uFFFD]|\s/gu, '').length > head.length / 20;
}

/**
 * All of one student's files. A file is left out unless it is entered as used or is known clutter, so no step
 * of the reading can drop one in silence.
 */
export class Ledger {
  private readonly used = new Set<Found>();
  private readonly texts = new Map<Found, string | undefined>();
  private bytesRead = 0;

  constructor(readonly found: readonly Found[]) {}

  use(found: Found): void {
    this.used.add(found);
  }

  /** A look at a file that may not be needed. It gives nothing for one that is large or damaged. */
  async peek(found: Found): Promise<string | undefined> {
    if (!this.texts.has(found)) this.texts.set(found, await this.read(found));
    return this.texts.get(found);
  }

  /** @param root The top of the student's project. */
  async leftOut(root: readonly string[], { isHandedOut }: Expected): Promise<LeftOut[]> {
    const leftOut: LeftOut[] = [];
    for (const found of this.found.filter((one) => !this.used.has(one) && !isToolOutput(one.names))) {
      const text = await this.peek(found);
      const inProject = found.names.slice(root.length).join('/');
      if (text !== undefined && isInside(found.names, root) && isHandedOut?.(inProject, text)) continue;
      leftOut.push({ path: pathOf(found), text: text === undefined || isBinary(text) ? undefined : text });
    }
    return leftOut;
  }

  private async read({ file }: Found): Promise<string | undefined> {
    if (file.size > LIMITS.textFileBytes || this.bytesRead + file.size > LIMITS.searchedBytes)
      return undefined;
    this.bytesRead += file.size;
    try {
      return roughText(await file.read());
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }
}
