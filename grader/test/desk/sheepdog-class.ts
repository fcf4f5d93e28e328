import { appendFileSync, cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { modelReport, samples } from '../games/sheepdog/samples';

/** A one-page PDF that asks to run a script as it opens. */
const pdf = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R /OpenAction << /S /JavaScript /JS (app.alert\\('ran'\\)) >> >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 400 200] /Contents 4 0 R
  /Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length 58 >> stream
BT /F 18 Tf 40 140 Td (The field owns every animal.) Tj ET
endstream endobj
trailer << /Root 1 0 R >>
%%EOF
`;

const diagram = `<svg xmlns="http://www.w3.org/2000/svg" width="220" height="50" onload="alert('ran')">
<rect x="5" y="5" width="210" height="40" fill="none" stroke="black"/><text x="20" y="30">Trial has a Field</text></svg>`;

const noCapitals = {
  ...samples.advanced,
  'src/sheepdog.ts': samples.advanced['src/sheepdog.ts'].replace('.toLowerCase()', ''),
};
const hostile = `<img src=x onerror="alert('ran')"><script>alert('ran')</script>`;

/** An invented class. The automatic marks are 28 for basic work, 49.6 for intermediate and 68 for advanced, under ceilings of 49, 69 and 100. */
export const students = {
  s1041: {
    name: 'Amara Quillfeather',
    marker: 'Ann',
    files: {
      ...samples.advanced,
      'src/dice.ts': `// ${hostile}\n${samples.advanced['src/dice.ts']}`,
      'report.md': `![The classes](classes.svg)\n\n${hostile}\n\n${modelReport}`,
      'classes.svg': diagram,
    },
  },
  s1042: { name: 'Bruno Thistlewood', marker: 'Ann', files: { ...noCapitals, 'report.md': modelReport } },
  s1043: { name: 'Chidi Marrowbank', marker: 'Ann', files: { ...noCapitals, 'report.md': modelReport } },
  s1044: { name: 'Dagny Pebblewick', marker: 'Bo', files: { ...samples.intermediate, 'report.pdf': pdf } },
  s1045: { name: 'Émile Fernwhistle', marker: 'Bo', files: { ...samples.basic, 'report.md': modelReport } },
};

const settings = `
deadline: 2027-03-12 12:00
markers: [Ann, Bo]
anonymous: true
moderation: { sample: 0.3 }
appeal: Write to the course office within **ten days**.
`;

/** Copies Sheepdog from the kit into a course of its own, and gives the files of the class, to go beside it. */
export function sheepdogCourse(kit: string, course: string): Record<string, string> {
  for (const part of ['specs', 'starter', 'solution', 'grader/suites'])
    cpSync(path.join(kit, part, 'sheepdog'), path.join(course, part, 'sheepdog'), { recursive: true });
  rmSync(path.join(course, 'grader/suites/sheepdog/mutants'), { recursive: true });
  appendFileSync(path.join(course, 'specs/sheepdog/assignment.yaml'), settings);
  const all = Object.entries(students);
  const rows = all.map(
    ([id, { name, marker }]) => `${id},${name},${marker},2027-03-${id === 's1043' ? 14 : 12} 09:00\n`,
  );
  const work = all.flatMap(([id, { files }]) =>
    Object.entries(files).map(([file, text]) => [`class/${id}/${file}`, text]),
  );
  return {
    ...Object.fromEntries(work),
    'roster.csv': `student_id,name,marker,submitted_at\n${rows.join('')}`,
  };
}
