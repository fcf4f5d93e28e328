import type { Desk } from '../../app/judging/desk';
import type { Student } from '../../app/judging/marked-class';
import { isInstructor, type Visitor } from '../../app/judging/visitor';
import { fingerprint } from '../../basics/file-name';
import type { Standing } from '../../marking/desk/desk-rows';
import { html, type Content, type Html } from '../../reports/html/html';

/** One request for a page. */
export interface Asked {
  readonly desk: Desk;
  readonly visitor: Visitor;
  readonly query: Readonly<Record<string, string | undefined>>;
  /** The way from this page to the first one. */
  readonly root: string;
  /** Set when an open page asks for its live parts again, and needs none of the rest. */
  readonly isUpdate: boolean;
}

/** One student, with what the visitor has said of their present work. */
export interface Marking extends Asked {
  readonly student: Student;
  readonly own: Standing;
}

interface Parts {
  readonly title: string;
  /** What stays in view at the top, after the title. */
  readonly bar?: Content;
  readonly body: Content;
  /** Given on the marking screen. */
  readonly student?: Student;
}

/** A part of a page that the browser replaces whenever the desk would draw it otherwise. */
export function live(id: string, content: Content): Html {
  const { markup } = html`${content}`;
  return html`<div id="${id}" data-live="${fingerprint(markup)}">${content}</div>`;
}

export function nameOf({ marker }: Visitor): string {
  return marker ?? 'The instructor';
}

/** An anonymous marker is given the code alone. */
export function titleOf({ desk, visitor }: Asked, { id, label, result }: Student): string {
  if (desk.assignment.policy.anonymous && !isInstructor(visitor)) return label;
  return `${result.name ? `${result.name} (${id})` : id}${label === id ? '' : ` · ${label}`}`;
}

export function studentLink(asked: Asked, student: Student): Html {
  return html`<a href="${asked.root}students/${student.key}/">${titleOf(asked, student)}</a>`;
}

/** A form that the page's script sends to one of the desk's addresses, with `fixed` and its own fields. */
export function form(to: 'judgements' | 'rulings' | 'tasks', fixed: object, fields: Content): Html {
  return html`<form class="fields" data-to="${to}" data-change="${JSON.stringify(fixed)}">${fields}</form>`;
}

export function field(
  label: string,
  name: string,
  value: Content = '',
  size: 'short' | 'long' = 'short',
): Html {
  return html`<label class="${size}-field"
    >${label} <input name="${name}" value="${value}" autocomplete="off"
  /></label>`;
}

export function deskPage(asked: Asked, { title, bar, body, student }: Parts): string {
  const { desk, visitor, root } = asked;
  const places = isInstructor(visitor)
    ? { '': 'Overview', students: 'Students', differences: 'Differences', rubric: 'Rubric' }
    : { students: 'My students' };
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} · ${desk.assignment.title}</title>
        <link rel="stylesheet" href="${root}assets/desk.css" />
        <script defer src="${root}assets/desk.js"></script>
        ${!student && html`<script defer src="${root}assets/tables.js"></script>`}
      </head>
      <body
        class="desk ${student && 'marking'}"
        data-root="${root}"
        data-outbox="${fingerprint([desk.out, visitor.marker])}"
        data-student="${student?.key}"
        data-fingerprint="${student?.facts.fingerprint}"
      >
        <header>
          <nav aria-label="The desk">
            <strong>${desk.assignment.title}</strong>
            ${Object.entries(places).map(([place, name]) => html`<a href="${root}${place}">${name}</a>`)}
            <span class="faint">${nameOf(visitor)}</span>
            <span id="saving" role="status"></span>
          </nav>
          <div class="bar">
            <h1>${title}</h1>
            ${bar}
          </div>
          <div id="notices" role="alert"></div>
        </header>
        <main>${body}</main>
      </body>
    </html>`.markup;
}
