/** Runs in the browser. It knows no rules: it paints the shapes that it is sent, and sends back keys. */
export const SCRIPT = `'use strict';
const KEYS = new Map(Object.entries({
  w: 'up', a: 'left', s: 'down', d: 'right', u: 'undo', r: 'restart', n: 'new',
  arrowup: 'up', arrowleft: 'left', arrowdown: 'down', arrowright: 'right',
}));
const SLIDE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 130;
const FENCE_PIXELS = 10;

const stage = document.getElementById('stage');
const canvas = document.querySelector('canvas');
const buttons = document.querySelectorAll('button');
const say = (id, text) => (document.getElementById(id).textContent = text ?? '');

let picture;
let slide = { from: new Map(), start: 0 };
let drawn = new Map();
let nextDraw;

function draw() {
  cancelAnimationFrame(nextDraw);
  if (picture === undefined) return;
  const { rows, cols, shapes } = picture;
  const [width, height] = [stage.clientWidth, stage.clientHeight].map((room) => room - 2 * FENCE_PIXELS);
  const side = Math.max(1, Math.floor(Math.min(width / cols, height / rows)));
  const scale = Math.round(side * devicePixelRatio);
  Object.assign(canvas, { width: cols * scale, height: rows * scale, hidden: false });
  Object.assign(canvas.style, { width: cols * side + 'px', height: rows * side + 'px' });
  const brush = canvas.getContext('2d');
  brush.scale(scale, scale);

  const left = SLIDE_MS === 0 ? 0 : Math.max(0, 1 - (performance.now() - slide.start) / SLIDE_MS);
  drawn = new Map();
  for (const shape of shapes) {
    const from = slide.from.get(shape.id) ?? shape;
    const place = { x: shape.x + (from.x - shape.x) * left, y: shape.y + (from.y - shape.y) * left };
    if (shape.id !== undefined) drawn.set(shape.id, place);
    fill(brush, { ...shape, ...place });
  }
  rule(brush, rows, cols, 1 / scale);
  if (left > 0) nextDraw = requestAnimationFrame(draw);
}

function fill(brush, { kind, x, y, width, height, colour }) {
  brush.fillStyle = colour;
  brush.beginPath();
  if (kind === 'rectangle') brush.rect(x, y, width, height);
  else brush.ellipse(x + width / 2, y + height / 2, Math.abs(width / 2), Math.abs(height / 2), 0, 0, 2 * Math.PI);
  brush.fill();
}

// Faint lines between the squares, for counting steps.
function rule(brush, rows, cols, thickness) {
  brush.fillStyle = 'rgb(0 0 0 / 12%)';
  for (let row = 1; row < rows; row++) brush.fillRect(0, row, cols, thickness);
  for (let col = 1; col < cols; col++) brush.fillRect(col, 0, thickness, rows);
}

function receive(frame) {
  const scores = [frame.par && 'Par: ' + frame.par, frame.best && 'Your best: ' + frame.best];
  say('scores', scores.filter(Boolean).join('. '));
  say('choice', frame.picture && frame.level + ' sheep, ' + frame.field + ' field');
  say('status', frame.status);
  say('remark', frame.remark);
  say('owner', 'Running ' + frame.owner + '.');
  document.body.classList.toggle('won', frame.won === true);
  buttons.forEach((button) => (button.disabled = frame.picture === undefined));
  if (frame.picture === undefined) return;

  const isSameSize = picture?.rows === frame.picture.rows && picture.cols === frame.picture.cols;
  slide = { from: isSameSize ? drawn : new Map(), start: performance.now() };
  picture = frame.picture;
  canvas.setAttribute('aria-label', 'The field:\\n' + picture.description);
  draw();
}

const feed = new EventSource('frames');

function end() {
  feed.close();
  say('remark', 'The game has ended. You can close this page.');
  buttons.forEach((button) => (button.disabled = true));
}

// One request at a time, so that quick moves arrive in the order in which they were made.
let sending = Promise.resolve();
function send(command) {
  if (feed.readyState === EventSource.CLOSED) return;
  sending = sending.then(() => fetch('do/' + command, { method: 'POST' })).catch(end);
}

feed.onmessage = (event) => receive(JSON.parse(event.data));
feed.onerror = end;
feed.addEventListener('end', end);
new ResizeObserver(draw).observe(stage);
buttons.forEach((button) => button.addEventListener('click', () => send(button.dataset.command)));
addEventListener('keydown', (event) => {
  const command = KEYS.get(event.key.toLowerCase());
  if (command === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  send(command);
});
`;
