import vm from 'node:vm';
import type { Insertion, ScriptText } from './bridge';

type ScriptCounts = { start: number; end: number; count: number }[] & { script: string };

/** Gives the offset that a place in a script had before these insertions. */
function offsetsBefore(insertions: readonly Insertion[] = []): (offset: number) => number {
  return (offset) => {
    let before = offset;
    for (const [at, length] of insertions) {
      if (before <= at) break;
      before = Math.max(at, before - length);
    }
    return before;
  };
}

/** V8's counts of coverage. The permission model refuses the inspector, so they are read by V8's own test functions. */
export class Counters {
  private collect?: () => ScriptCounts[];
  private readonly byText = new Map<string, ScriptText>();

  watch(script: ScriptText): void {
    this.byText.set(script.text, script);
  }

  /** Only a script that is compiled after they are turned on is counted. */
  turn(on: boolean): void {
    if (on === (this.collect !== undefined)) return;
    this.collect = vm.runInThisContext(
      on
        ? '%DebugToggleBlockCoverage(true); () => %DebugCollectCoverage()'
        : '%DebugToggleBlockCoverage(false); undefined',
    );
  }

  /** The ranges of each watched script that has run since they were last taken. */
  take(): [name: string, ranges: number[][]][] {
    return (this.collect?.() ?? []).flatMap((counts): [string, number[][]][] => {
      const { name, insertions } = this.byText.get(counts.script) ?? {};
      const before = offsetsBefore(insertions);
      return name !== undefined
        ? [[name, counts.map(({ start, end, count }) => [before(start), before(end), count])]]
        : [];
    });
  }
}
