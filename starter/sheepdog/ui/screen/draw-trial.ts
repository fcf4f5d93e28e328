import { banner, button, plain, theme, type Canvas } from '../../../shared';
import type { Report } from '../session';
import { planField } from './draw-field';

const PANEL_WIDTH = 27;
const PANEL_HEIGHT = 21;
const GAP = 2;

const TIPS = {
  basic: 'These sheep stand still. Press m to choose livelier ones.',
  intermediate: 'Get behind a sheep, and it runs straight ahead. Come at a corner along the edge.',
  advanced: 'A sheep at the pen needs you right at its heels. Keep away, and the rest bunch up.',
};

export function drawTrial(canvas: Canvas, report: Report): void {
  const field = planField(report.sight, canvas.width - PANEL_WIDTH - GAP, canvas.height);
  const area = canvas.middle(field.width + GAP + PANEL_WIDTH, Math.max(field.height, PANEL_HEIGHT));
  field.draw(
    area.region({ x: 0, y: (area.height - field.height) >> 1, width: field.width, height: field.height }),
  );
  drawPanel(area.region({ x: field.width + GAP, y: 1, width: PANEL_WIDTH, height: area.height - 2 }), report);
}

function drawPanel(panel: Canvas, { choice, sight, remark, best, par }: Report): void {
  let y = 3;
  if (sight.won) {
    banner(panel, 0, 0, 'PENNED', theme.warning);
    y = 4;
  } else {
    panel.text(0, 0, `${choice.level[0].toUpperCase()}${choice.level.slice(1)} sheep`, {
      fg: theme.good,
      bold: true,
    });
    panel.text(0, 1, `on ${choice.field === 'fixed' ? 'the standard' : 'a random'} field`, {
      fg: theme.muted,
    });
  }

  const notes = panel.region({ x: 0, y: 0, width: panel.width, height: panel.height - 4 });
  for (const line of sight.lines.slice(sight.rows).filter((text) => text.trim() !== '')) {
    if (y < notes.height) y = notes.paragraph(0, y, notes.width, plain(line), { bold: true });
  }
  if (par !== undefined) notes.text(0, y++, `Par: ${par}`, { fg: theme.accent });
  if (best !== undefined) notes.text(0, y++, `Your best: ${best}`, { fg: theme.muted });
  notes.paragraph(0, y + 1, notes.width, remark, { fg: theme.warning });
  if (!sight.won) notes.paragraph(0, y + 4, notes.width, TIPS[choice.level], { fg: theme.muted });

  button(panel, 0, panel.height - 3, 'Undo', 'undo');
  const next = button(panel, 0, panel.height - 1, 'Restart', 'restart', sight.won);
  button(panel, next + 1, panel.height - 1, 'New field', 'new');
}
