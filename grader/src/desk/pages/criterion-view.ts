import type { Criterion } from '../../course/scheme';
import { signed } from '../../marking/given-marks';
import { settle, type Column } from '../../marking/manual';
import { html, type Html } from '../../reports/html/html';
import { columnTitle } from './mark-view';
import { othersView } from './others-view';
import { field, form, live, type Marking } from './shell';

interface Choice {
  readonly change: object;
  readonly isChosen: boolean;
  readonly marks: string;
  readonly text: string;
}

const SHARES = [100, 75, 50, 25, 0];

function typedValue({ own }: Marking, criterion: string): number | 'absent' | undefined {
  const found = own.find((act) => act.kind === 'value' && act.criterion === criterion);
  return found?.kind === 'value' ? (found.value ?? undefined) : undefined;
}

function levelChoices(marking: Marking, { name: criterion, isInterview }: Column, row?: Criterion): Choice[] {
  const value = typedValue(marking, criterion);
  const choice = (given: number | string, isChosen: boolean, marks: string, text: string): Choice => ({
    change: { kind: 'value', criterion, value: String(given) },
    isChosen,
    marks,
    text,
  });
  if (isInterview)
    return [
      ...SHARES.map((share) => choice(share, value === share, `${share}%`, '')),
      choice('absent', value === 'absent', 'Absent', ''),
    ];
  const reached = row?.levels.find(({ from }) => typeof value === 'number' && from <= value);
  return (row?.levels ?? []).map((level) =>
    choice(level.from, level === reached, `${level.from}+`, level.description),
  );
}

/** An item that was applied and has left the rubric is still listed, so that it can be taken off. */
function itemChoices({ desk, own }: Marking, criterion: string): Choice[] {
  const applied = own.flatMap((act) => (act.kind === 'item' && act.criterion === criterion ? act.item : []));
  const items = desk.book.rubrics.get(criterion)?.items ?? [];
  const gone = applied.filter((id) => !items.some((item) => item.id === id));
  const choice = (item: string, marks: string, text: string): Choice => ({
    change: { kind: 'item', criterion, item },
    isChosen: applied.includes(item),
    marks,
    text,
  });
  return [
    ...items.map(({ id, marks, text }) => choice(id, signed(marks), text)),
    ...gone.map((id) => choice(id, '?', `${id} (no longer in the rubric)`)),
  ];
}

function choicesView(id: string, choices: readonly Choice[], isInterview: boolean): Html {
  return html`<div class="choices ${isInterview && 'shares'}">
    ${choices.map(
      ({ change, isChosen, marks, text }, index) =>
        html`<button
          id="${id}-${index}"
          class="choice"
          aria-pressed="${String(isChosen)}"
          data-change="${JSON.stringify(change)}"
        >
          <kbd>${index < 10 && (index + 1) % 10}</kbd><b class="${/^-/.test(marks) && 'lost'}">${marks}</b
          ><span>${text}</span>
        </button>`,
    )}
  </div>`;
}

export function commentField({ own }: Marking, id: string, criterion: string, label: string): Html {
  const said = own.find((act) => act.kind === 'comment' && act.criterion === criterion);
  const text = said?.kind === 'comment' ? said.text : '';
  const change = JSON.stringify({ kind: 'comment', criterion });
  return live(
    `${id}-comment`,
    html`<label class="long-field"
      >${label} <textarea id="${id}-text" name="text" rows="1" data-change="${change}">${text}</textarea>
    </label>`,
  );
}

/** One column to mark. Its parts are replaced one by one, so that a change to one does not disturb typing in another. */
export function criterionView(marking: Marking, column: Column, index: number): Html {
  const { desk, visitor, student } = marking;
  const { name, most, isInterview } = column;
  const id = `column${index}`;
  const row = desk.assignment.scheme.find((each) => each.id === name);
  const rubric = desk.book.rubrics.get(name);
  const state = settle(column, desk.seenBy(visitor, student).facts);
  const result = state.kind !== 'given' ? '–' : state.absent ? 'absent' : state.value;
  const choices = [...levelChoices(marking, column, row), ...itemChoices(marking, name)];
  const value = html`<label class="short-field">
    ${isInterview ? 'Share kept, %' : 'Mark before items'}
    <input
      id="${id}-mark"
      name="value"
      value="${typedValue(marking, name)}"
      placeholder="${Boolean(rubric?.items.length) && rubric?.start}"
      autocomplete="off"
      data-change="${JSON.stringify({ kind: 'value', criterion: name })}"
    />
  </label>`;
  const newItem = form('judgements', { kind: 'new-item', criterion: name }, [
    field('What it is for', 'text', '', 'long'),
    field('Marks, such as -2', 'marks'),
    html`<button>Add and apply</button>`,
  ]);
  return html`<section class="column" id="${id}" tabindex="-1" aria-labelledby="${id}-title">
    ${live(`${id}-choices`, [
      html`<h2 id="${id}-title">
        ${columnTitle(desk.assignment.scheme, name)} <span class="given">${result} / ${most}</span>
      </h2>`,
      othersView(marking, column),
      choicesView(id, choices, isInterview),
    ])}
    <div class="fields">
      ${live(`${id}-value`, value)} ${rubric && commentField(marking, id, name, 'Comment')}
    </div>
    ${
      rubric &&
      html`<details class="new-item">
        <summary>Add an item</summary>
        ${newItem}
      </details>`
    }
  </section>`;
}
