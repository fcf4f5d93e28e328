import type { RubricItem } from '../course/scheme';
import type { RubricUse } from '../course/sheets';
import type { Exact } from './exact';
import { isCurrent, isFromDesk, valueOf, type Column, type Rows, type Settled } from './manual';

/** What all of one marker's marks are multiplied by. The student is shown the reason. */
export interface Scaling {
  readonly factor: number;
  readonly reason: string;
}

export interface Scalings {
  /** By marker. */
  readonly scalings?: ReadonlyMap<string, Scaling>;
  /** The student's first marker, who is taken to have filled in a sheet that names nobody. */
  readonly marker?: string;
}

export interface Given {
  readonly marks: Exact;
  readonly working: readonly string[];
  readonly items?: readonly RubricItem[];
}

/** `+2` or `-1.5`. */
export function signed(marks: number, gap = ''): string {
  return `${marks < 0 ? '-' : '+'}${gap}${Math.abs(marks)}`;
}

/** A person sees a rescaled criterion's worth rounded, so that figure means all of it. */
export function typedMarks(value: number, worth: Exact): Exact {
  return value >= worth.rounded() ? worth : worth.atMost(value);
}

/** Items explain only the mark that they add up to, which an agreed one may not be. */
function rubricBehind(
  column: Column,
  state: Settled & { kind: 'given' },
  sheets: Rows,
): RubricUse | undefined {
  return [state.row, ...sheets.rows]
    .filter((row) => isCurrent(row, sheets.fingerprint) && valueOf(row, column) === state.value)
    .map((row) => row.rubric?.get(column.name))
    .find((use) => use !== undefined && use.fault === undefined);
}

/** A manual criterion's marks, once the markers have settled them. An agreed mark is nobody's own, so it is not scaled. */
export function givenMarks(
  column: Column,
  state: Settled & { kind: 'given' },
  worth: Exact,
  sources: Rows & Scalings,
): Given {
  const { row, agreed, tolerated, value } = state;
  const marks = typedMarks(value, worth);
  const rubric = rubricBehind(column, state, sources);
  const settledBy = isFromDesk(row) ? 'Settled by the instructor' : 'Agreed between the markers';
  const working = [
    ...(rubric
      ? [
          `By the rubric: ${[rubric.start, ...rubric.items.map((item) => signed(item.marks, ' '))].join(' ')} gives ${value}`,
        ]
      : []),
    `${agreed ? settledBy : 'Given by the marker'}${tolerated ? ', and a second mark was close to it' : ''}: ${marks.stated()}`,
  ];
  const marker = row.marker ?? (row.role === 'first' ? sources.marker : undefined);
  const scaling = agreed || marker === undefined ? undefined : sources.scalings?.get(marker);
  if (scaling === undefined) return { marks, working, items: rubric?.items };
  const scaled = marks.times(scaling.factor).atMost(worth);
  const step = `This marker's marks are scaled (${scaling.reason}): min(${marks} × ${scaling.factor}, ${worth}) = ${scaled.stated()}`;
  return { marks: scaled, working: [...working, step], items: rubric?.items };
}
