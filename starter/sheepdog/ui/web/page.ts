/** The page is the same for every game: all that changes arrives as frames, and is set as text. */
export const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Sheepdog Trials</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="page.css">
    <script src="page.js" defer></script>
  </head>
  <body>
    <main>
      <div id="stage"><canvas role="img" aria-label="The field" hidden></canvas></div>
      <aside>
        <h1>Sheepdog Trials</h1>
        <p id="choice"></p>
        <div aria-live="polite">
          <p id="status"></p>
          <p id="scores"></p>
          <p id="remark"></p>
        </div>
        <div id="pad">
          <button data-command="up" aria-label="Up">W</button>
          <button data-command="left" aria-label="Left">A</button>
          <button data-command="down" aria-label="Down">S</button>
          <button data-command="right" aria-label="Right">D</button>
        </div>
        <div id="actions">
          <button data-command="undo">Undo (U)</button>
          <button data-command="restart">Restart (R)</button>
          <button data-command="new">New field (N)</button>
        </div>
        <p class="small">The arrow keys work too. The terminal shows this same game, and you can play in either.</p>
        <p class="small" id="owner"></p>
      </aside>
    </main>
  </body>
</html>
`;
