import type { Visitor } from '../app/judging/visitor';

/** A browser may ask only once a minute from a tab that is out of sight. */
const GONE_AFTER_MS = 75_000;
const MOST_TABS = 1000;

/** Who has which student open, going by the pages' regular calls. */
export class Presence {
  /** The one that called longest ago is first. */
  private readonly tabs = new Map<string, { visitor: Visitor; student?: string; time: number }>();

  /** Notes where a tab is, and gives whoever else is there. */
  visit(tab: string | undefined, visitor: Visitor, student?: string): Visitor[] {
    if (tab === undefined) return [];
    const [key, time] = [JSON.stringify([visitor.marker, tab.slice(0, 100)]), Date.now()];
    this.tabs.delete(key);
    for (const [other, last] of this.tabs)
      if (time - last.time > GONE_AFTER_MS || this.tabs.size > MOST_TABS) this.tabs.delete(other);
    const others = [...this.tabs.values()].filter((each) => each.student === student);
    if (student !== undefined) this.tabs.set(key, { visitor, student, time });
    return others.map((each) => each.visitor);
  }
}
