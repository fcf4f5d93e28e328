import { causesOf } from '../../app/judging/caseload';
import { roleFor } from '../../app/judging/visitor';
import { count } from '../../basics/words';
import { linesText } from '../../marking/comments';
import { commentHtml } from '../../reports/html/comment-html';
import { html, Html, type Content } from '../../reports/html/html';
import { list } from '../../reports/html/page';
import { live, nameOf, type Marking } from './shell';

/** The comments on lines that the visitor may see. The page's script puts each under its line. */
export function lineCommentsView({ desk, visitor, student }: Marking): Html {
  const { rows } = desk.seenBy(visitor, student).facts;
  const views = desk.book
    .judgementsOf(student.id)
    .flat()
    .flatMap((act) => {
      const isSeen = rows.some(({ marker, role }) => marker === act.by && role === act.role);
      if (act.kind !== 'line-comment' || act.fingerprint !== student.facts.fingerprint || !isSeen) return [];
      const { place, comment, text, by } = act;
      return html`<blockquote
        class="prose line-comment"
        data-place="${JSON.stringify({ ...place, comment, text })}"
      >
        <p class="faint">
          ${nameOf({ marker: by })} on ${place ? linesText(place) : 'the whole work'}
          ${by === visitor.marker && html`<button class="quiet" data-edit>Edit or remove</button>`}
        </p>
        ${new Html(commentHtml(text))}
      </blockquote>`;
    });
  const phrases = desk
    .phrasesOf(visitor)
    .map((text) => html`<option value="${text}">${text.slice(0, 90)}</option>`);
  return live(
    'line-comments',
    html`${views}<template id="phrases"
        ><option value="">Choose one of yours</option>
        ${phrases}</template
      >`,
  );
}

/** What diagnosis found, each with a way to comment for everybody who shares it. */
export function causesView({ desk, visitor, student }: Marking): Content {
  const causes = causesOf(desk.assignment, student).map(({ key, title, place }) => {
    const { length } = roleFor(visitor, student) === 'second' ? [] : desk.caseloadOf(visitor).sharing(key);
    return html`${title}
    ${place && html`<button class="quiet" data-show="${JSON.stringify({ file: place.file, from: place.line, to: place.line })}">${place.file}:${place.line}</button>`}
    ${length > 1 && html`<button class="quiet" data-cause="${key}" data-for="${count(length, 'student')}">Comment for all ${length} who share it</button>`}`;
  });
  return (
    causes.length > 0 &&
    html`<section>
      <h2>Diagnosed causes</h2>
      ${list(causes)}
    </section>`
  );
}

export const commentEditor = html`<form id="editor" hidden>
  <label class="long-field"
    ><span id="editor-about">Comment</span> <textarea name="text" rows="3"></textarea>
  </label>
  <p class="fields">
    <label class="long-field"
      >Reuse a comment
      <select></select
    ></label>
    <button class="button">Save</button> <button type="reset">Cancel</button>
  </p>
  <p class="faint">It takes Markdown. Ctrl+Enter saves. To remove a comment, empty it and save.</p>
</form>`;
