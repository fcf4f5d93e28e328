import type { Item } from '../archives/tree';
import type { HandIn, LayoutContext, Reading } from './hand-in';

/** How one kind of download names each student's work. */
export interface Layout {
  readonly name: string;
  /** @param items The top of the download, less any rosters and read-me files. */
  recognises(items: readonly Item[]): boolean;
  read(items: readonly Item[], context: LayoutContext): Reading | Promise<Reading>;
  /** Given where the download numbers students in the LMS's own way, which could equal another student's id by chance. */
  readonly ownNumbers?: OwnNumbers;
}

export interface OwnNumbers {
  /** The kinds of roster that list these numbers. A plain roster is taken to list them too. */
  readonly listedIn: readonly string[];
  /** Whether work may be matched by the student's name, with any other roster. */
  readonly matchByName: boolean;
  /** Why the name on the work throws doubt on a match by number. By default, it is that the two names share no word. */
  nameDoubts?(handIn: HandIn, nameOnRoster: string, rosterKind: string): string[];
}

/** Whether at least half of the items, and at least one, are named in some way. */
export function mostlyNamed(items: readonly Item[], parse: (item: Item) => unknown): boolean {
  const count = items.filter(parse).length;
  return count > 0 && count * 2 >= items.length;
}
