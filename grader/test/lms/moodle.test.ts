import { stringify } from 'csv-stringify/sync';
import { work } from '../intake/ada';
import { roundTrip } from './round-trip';

const downloadOf = (...owners: string[]) =>
  Object.fromEntries(owners.map((owner) => [`${owner}_assignsubmission_file/work.zip`, work]));

// The words are those of Moodle's language packs.
describe.each([
  {
    language: 'German',
    headers:
      'ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)',
    participant: 'Teilnehmer/in',
    date: (day: string) => `Montag, ${day}. März 2026, 12:00`,
    statuses: ['31 Sekunden zu spät', 'Verlängertes Abgabeende bis: ', 'Entwurf (nicht abgegeben)'],
    gradebook: 'Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Aufgabe: Tiles (Punkte)',
  },
  {
    language: 'French',
    headers:
      'Identifiant,Nom complet,Statut,Note,Note maximale,Dernière modification (travail remis),Dernière modification (note)',
    participant: 'Participant',
    date: (day: string) => `lundi ${day} mars 2026, 12:00`,
    statuses: ['En retard de 31 s', 'Prolongation accordée jusqu’au\u00a0: ', 'Brouillon (non remis)'],
    gradebook: "Prénom,Nom,Numéro d'identification,Adresse de courriel,Devoir\u00a0: Tiles (Brut)",
  },
  {
    language: 'Spanish',
    headers:
      'Identificador,Nombre completo,Estado,Calificación,Calificación máxima,Última modificación (entrega),Última modificación (calificación)',
    participant: 'Participante',
    date: (day: string) => `lunes, ${day} de marzo de 2026, 12:00`,
    statuses: ['31 segundos después', 'Plazo ampliado hasta: ', 'Borrador (no enviado)'],
    gradebook: 'Nombre,Apellido(s),Número de ID,Dirección de correo,Tarea:Tiles (Real)',
  },
  {
    language: 'Dutch',
    headers:
      'Identificatie,Volledige naam,Status,Cijfer,Maximaal cijfer,Laatst gewijzigd (inzending),Laatst gewijzigd (beoordeling)',
    participant: 'Deelnemer',
    date: (day: string) => `maandag, ${day} maart 2026, 12:00 PM`,
    statuses: ['31 seconden laat', 'Extra tijd gegeven tot: ', 'Concept (nog niet ingestuurd)'],
    gradebook: 'Voornaam,Achternaam,Nummer (ID),E-mailadres,Opdracht: Tiles (Reëel)',
  },
  {
    language: 'Italian',
    headers:
      'Identificativo,Nome,Stato,Valutazione,Valutazione massima,Ultima modifica (consegna),Ultima modifica (valutazione)',
    participant: 'Partecipante',
    date: (day: string) => `lunedì, ${day} marzo 2026, 12:00`,
    statuses: ['31 secondi in ritardo', 'Proroga concessa fino a: ', 'Bozza (non consegnato)'],
    gradebook: 'Nome,Cognome,Codice identificativo,Indirizzo email,Compito: Tiles (Punteggio)',
  },
  {
    language: 'Portuguese',
    headers:
      'Identificador,Nome completo,Estado,Avaliação,Nota máxima,Última atualização (submissão),Última atualização (avaliação)',
    participant: 'Participante',
    date: (day: string) => `segunda-feira, ${day} de março de 2026 às 12:00`,
    statuses: ["'31 segundos' atrasado", 'Prazo prolongado até ', 'Trabalho em curso (não submetido)'],
    gradebook: 'Nome,Apelido,Número de identificação (ID),E-mail,Trabalho: Tiles (Real)',
  },
  {
    language: 'Brazilian Portuguese',
    headers:
      'Identificador,Nome completo,Status,Nota,Nota máxima,Última modificação (envio),Última modificação (nota)',
    participant: 'Participante',
    date: (day: string) => `segunda, ${day} mar 2026, 12:00`,
    statuses: ['31 segundos atrasado', 'Prorrogação concedida até: ', 'Rascunho (não enviado)'],
    gradebook: 'Nome,Sobrenome,Número de identificação,Endereço de email,Tarefa: Tiles (Real)',
  },
])(
  'Moodle in $language',
  ({ language, headers, participant, date, statuses: [late, extension, draft], gradebook }) => {
    test('has its worksheet read, with lateness, extensions and drafts, and filled in under its own headers', async () => {
      const roster = stringify([
        headers.split(','),
        [`${participant}701`, 'Ada', `x - ${late} -  - `, '', '20,00', date('16'), '-'],
        [`${participant}702`, 'Bo', `x -  - ${extension}${date('23')} - `, '', '20,00', date('23'), '-'],
        [`${participant}703`, 'Cy', draft, '', '20,00', date('09'), '-'],
      ]);
      const { marks, rows, lines } = await roundTrip(downloadOf('Ada_701', 'Bo_702', 'Cy_703'), roster);
      expect(marks).toMatchObject([
        { id: '701', mark: 95, attention: [] },
        { id: '702', mark: 100, attention: [] },
        { id: '703', mark: 100, attention: [expect.stringContaining('draft')] },
      ]);
      expect(rows![0]).toEqual(headers.split(','));
      expect(rows![1]).toMatchObject({ 0: `${participant}701`, 3: '19', 6: '-' });
      expect(lines).toContain(`must be in ${language} when`);
    });

    test("has its course's gradebook read and filled in", async () => {
      const { rows } = await roundTrip(
        downloadOf('Ada Invented_701'),
        `${gradebook}\nAda,Invented,s1,a@example.edu,-`,
      );
      expect(rows).toEqual([gradebook.split(',').slice(2), ['s1', 'a@example.edu', '100']]);
    });
  },
);

test.each([
  'Identifierare,Namn,Status,Betyg,Senast modifierat (betyg)\nDeltagare702,Ada,x,,-',
  'ID,名前,ステータス,評定,最終更新日時 (提出),最終更新日時 (評定)\n参加者702,Ada,x,,2026年 03月 16日(月曜日) 14:00,-',
  'Identificador,Nome completo,Estado,Cualificación,Última modificación (cualificación)\nParticipante 702,Ada,x,,-',
])('a worksheet in another language is refused for its language: %j', async (roster) => {
  await expect(roundTrip(downloadOf('Ada_702'), roster)).rejects.toThrow(
    /roster\.csv:1: .*in a language that/,
  );
});

test('a plain roster that looks a little like a worksheet stays plain', async () => {
  const { intake } = await roundTrip(
    { 's1/work.zip': work },
    'ID,Name,Status,Gruppe,Mark (old)\ns1,Ada,ok,A,70',
  );
  expect(intake.roster).toMatchObject({ kind: 'plain', students: [{ id: 's1' }] });
});

describe("a student's own due date", () => {
  const sheet = (due: string) => `Identifier,Status,Due date,Last modified (submission)
Participant 1,,"Monday, 16 March 2026, 12:00 PM","Tuesday, 17 March 2026, 9:00 AM"
Participant 2,,"${due}","Wednesday, 18 March 2026, 9:00 AM"`;
  const download = downloadOf('A_1', 'B_2');

  test('counts as an extension, with a note', async () => {
    expect((await roundTrip(download, sheet('Friday, 20 March 2026, 12:00 PM'))).marks).toMatchObject([
      { mark: 95 },
      { mark: 100, notes: ['Extension to 2026-03-20 12:00 (granted in Moodle).'] },
    ]);
  });

  test.each(['Friday, 20 March 2026, 12:00 PM', 'some Friday'])(
    'is outranked by --extensions: %s',
    async (due) => {
      const extensions = [{ student: '2', until: Date.UTC(2026, 2, 17, 12) }];
      expect((await roundTrip(download, sheet(due), { extensions })).marks[1].mark).toBe(95);
    },
  );

  test('holds that student alone if it cannot be read', async () => {
    expect((await roundTrip(download, sheet('some Friday'))).marks).toMatchObject([
      { mark: 95 },
      { status: 'pending', attention: [expect.stringContaining('roster.csv:3: "some Friday"')] },
    ]);
  });

  test('is pointed out when everybody has one', async () => {
    const roster = sheet('Friday, 20 March 2026, 12:00 PM').replace('Monday, 16', 'Friday, 20');
    expect((await roundTrip(download, roster)).intake.warnings).toEqual([
      expect.stringContaining('everybody'),
    ]);
  });
});

describe('feedback for a group', () => {
  const roster =
    'Identifier,Full name,Group\nParticipant 1,A,Red\nParticipant 2,B,Red\nParticipant 3,C,Blue\nParticipant 4,D,Green';

  test("carries the group's id, even where that is another group's participant", async () => {
    expect((await roundTrip(downloadOf('Red_3', 'Blue_1'), roster)).feedbackPaths).toEqual([
      'Red_3_assignsubmission_file/feedback.html',
      'Blue_1_assignsubmission_file/feedback.html',
    ]);
  });

  test("is left out when it would tell a member another's mark", async () => {
    const extensions = [{ student: '2', until: 'waived' as const }];
    const { feedbackPaths, lines } = await roundTrip(downloadOf('Red_3', 'Blue_1'), roster, { extensions });
    expect(feedbackPaths).toEqual(['Blue_1_assignsubmission_file/feedback.html']);
    expect(lines).toContain('in bulk for 1 and 2');
  });

  test('carries participant ids for a Moodle that gave each member a copy', async () => {
    const download = downloadOf('Red-Ada Okafor_1', 'Red-Li Wei_2');
    expect(
      (await roundTrip(download, 'Identifier,Status,Group\nParticipant 1,,Red\nParticipant 2,,Red'))
        .feedbackPaths,
    ).toEqual(['Red_1_assignsubmission_file/feedback.html', 'Red_2_assignsubmission_file/feedback.html']);
  });
});

test.each(['- see me', '+1 for style', '@Ada well done'])(
  'the comment %j goes back as it was typed',
  async (comment) => {
    const roster = `Identifier,Grade,Online text,Last modified (grade),Feedback comments\nParticipant 1,,=1+1,-,${comment}`;
    expect((await roundTrip(downloadOf('A_1'), roster)).rows![1]).toEqual([
      'Participant 1',
      '100',
      "'=1+1",
      '-',
      comment,
    ]);
  },
);

test("a blank id never reaches the course's gradebook, where it would abort the import", async () => {
  const header = 'First name,Last name,ID number,Email address,Assignment: Tiles (Real)';
  const download = downloadOf('Ada A_1', 'Bo B_2');
  expect(
    (await roundTrip(download, `${header}\nAda,A,s1,a@example.edu,-\nBo,B,,b@example.edu,-`)).rows,
  ).toEqual([
    ['Email address', 'Assignment: Tiles (Real)'],
    ['a@example.edu', '100'],
    ['b@example.edu', '100'],
  ]);
  expect(await roundTrip(download, `${header}\nAda,A,s1,,-\nBo,B,,b@example.edu,-`)).toMatchObject({
    rows: [
      ['ID number', 'Assignment: Tiles (Real)'],
      ['s1', '100'],
    ],
    lines: expect.stringContaining('none for b@example.edu'),
  });
});
