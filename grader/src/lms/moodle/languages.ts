import { columnKey } from '../../basics/table';

export type Column =
  | 'identifier'
  | 'fullName'
  | 'status'
  | 'group'
  | 'marker'
  | 'grade'
  | 'maximum'
  | 'scale'
  | 'dueDate'
  | 'submitted'
  | 'graded'
  | 'comments'
  | 'firstName'
  | 'lastName'
  | 'idNumber'
  | 'email';

/** What Moodle's exports say in one of its language packs. */
export interface Language {
  readonly name: string;
  /** Where versions of the pack differ, the spellings are joined by `|`, the newest first. */
  readonly columns: Readonly<Record<Column, string>>;
  /** What stands before a participant's number, and for their name in anonymous marking. */
  readonly participant: string;
  /** Parts of the status. The date of an extension follows its match. */
  readonly draft: RegExp;
  readonly late: RegExp;
  readonly extension: RegExp;
  /** The header of an assignment's points in the course's gradebook. */
  readonly gradeItem: RegExp;
}

export const ENGLISH: Language = {
  name: 'English',
  columns: {
    identifier: 'Identifier',
    fullName: 'Full name',
    status: 'Status',
    group: 'Group',
    marker: 'Marker',
    grade: 'Grade',
    maximum: 'Maximum grade',
    scale: 'Scale',
    dueDate: 'Due date',
    submitted: 'Last modified (submission)',
    graded: 'Last modified (grade)',
    comments: 'Feedback comments',
    firstName: 'First name',
    lastName: 'Last name|Surname',
    idNumber: 'ID number',
    email: 'Email address',
  },
  participant: 'Participant',
  draft: /^Draft/i,
  late: /\blate\b/i,
  extension: /Extension granted until/i,
  gradeItem: /^Assignment: (?<title>.+) \(Real\)$/is,
};

const GERMAN: Language = {
  name: 'German',
  columns: {
    identifier: 'ID',
    fullName: 'Vollständiger Name',
    status: 'Status',
    group: 'Gruppe',
    marker: 'Bewerter/in',
    grade: 'Bewertung',
    maximum: 'Bestwertung',
    scale: 'Skala',
    dueDate: 'Fälligkeitsdatum',
    submitted: 'Zuletzt geändert (Abgabe)',
    graded: 'Zuletzt geändert (Bewertung)',
    comments: 'Feedback als Kommentar',
    firstName: 'Vorname',
    lastName: 'Nachname',
    idNumber: 'ID-Nummer',
    email: 'E-Mail-Adresse',
  },
  participant: 'Teilnehmer/in',
  draft: /^Entwurf/i,
  late: /zu spät|später/i,
  extension: /Verlängertes Abgabeende bis/i,
  gradeItem: /^Aufgabe: (?<title>.+) \(Punkte\)$/is,
};

const FRENCH: Language = {
  name: 'French',
  columns: {
    identifier: 'Identifiant',
    fullName: 'Nom complet',
    status: 'Statut',
    group: 'Groupe',
    marker: 'Évaluateur',
    grade: 'Note',
    maximum: 'Note maximale',
    scale: 'Barème',
    dueDate: 'Date de remise|Date limite',
    submitted: 'Dernière modification (travail remis)',
    graded: 'Dernière modification (note)',
    comments: 'Feedback par commentaires',
    firstName: 'Prénom',
    lastName: 'Nom de famille|Nom',
    idNumber: 'Numéro d’identification',
    email: 'Adresse de courriel',
  },
  participant: 'Participant',
  draft: /^Brouillon/i,
  late: /(?<!est )en retard de/i,
  extension: /Prolongation accordée jusqu.au/i,
  gradeItem: /^Devoir\s?: (?<title>.+) \(Brut\)$/is,
};

const SPANISH: Language = {
  name: 'Spanish',
  columns: {
    identifier: 'Identificador',
    fullName: 'Nombre completo',
    status: 'Estado',
    group: 'Grupo',
    marker: 'Evaluador',
    grade: 'Calificación',
    maximum: 'Calificación máxima',
    scale: 'Escala',
    dueDate: 'Fecha de entrega',
    submitted: 'Última modificación (entrega)',
    graded: 'Última modificación (calificación)',
    comments: 'Comentarios de retroalimentación',
    firstName: 'Nombre',
    lastName: 'Apellido(s)',
    idNumber: 'Número de ID',
    email: 'Dirección de correo',
  },
  participant: 'Participante',
  draft: /^Borrador/i,
  late: /después/i,
  extension: /Plazo ampliado hasta/i,
  gradeItem: /^Tarea: ?(?<title>.+) \(Real\)$/is,
};

const DUTCH: Language = {
  name: 'Dutch',
  columns: {
    identifier: 'Identificatie',
    fullName: 'Volledige naam',
    status: 'Status',
    group: 'Groep',
    marker: 'Beoordelaar',
    grade: 'Cijfer',
    maximum: 'Maximaal cijfer',
    scale: 'Schaal',
    dueDate: 'Uiterste inleverdatum',
    submitted: 'Laatst gewijzigd (inzending)',
    graded: 'Laatst gewijzigd (beoordeling)',
    comments: 'Feedback tekstvak',
    firstName: 'Voornaam',
    lastName: 'Achternaam',
    idNumber: 'Nummer (ID)',
    email: 'E-mailadres',
  },
  participant: 'Deelnemer',
  draft: /^(Concept|Kladwerk)/i,
  late: /(?<!Opdracht te) laat\b/i,
  extension: /Extra tijd gegeven tot/i,
  gradeItem: /^Opdracht: (?<title>.+) \((Reëel|Echt)\)$/is,
};

const ITALIAN: Language = {
  name: 'Italian',
  columns: {
    identifier: 'Identificativo',
    fullName: 'Nome|Nome completo',
    status: 'Stato',
    group: 'Gruppo',
    marker: 'Valutatore',
    grade: 'Valutazione',
    maximum: 'Valutazione massima',
    scale: 'Scala',
    dueDate: 'Termine consegne',
    submitted: 'Ultima modifica (consegna)',
    graded: 'Ultima modifica (valutazione)',
    comments: 'Commenti',
    firstName: 'Nome',
    lastName: 'Cognome',
    idNumber: 'Codice identificativo',
    email: 'Indirizzo email',
  },
  participant: 'Partecipante',
  draft: /^Bozza/i,
  late: /(?<!Consegna) in ritardo/i,
  extension: /Proroga concessa fino a/i,
  gradeItem: /^Compito: (?<title>.+) \(Punteggio\)$/is,
};

const PORTUGUESE: Language = {
  name: 'Portuguese',
  columns: {
    identifier: 'Identificador|Número de identificação',
    fullName: 'Nome completo',
    status: 'Estado',
    group: 'Grupo',
    marker: 'Avaliador',
    grade: 'Avaliação',
    maximum: 'Nota máxima',
    scale: 'Nota',
    dueDate: 'Data limite para submeter trabalhos',
    submitted: 'Última atualização (submissão)',
    graded: 'Última atualização (avaliação)',
    comments: 'Comentários de feedback',
    firstName: 'Nome',
    lastName: 'Apelido',
    idNumber: 'Número de identificação (ID)',
    email: 'E-mail|Endereço de e-mail',
  },
  participant: 'Participante',
  draft: /^Trabalho em curso/i,
  late: /atrasado/i,
  extension: /Prazo prolongado até/i,
  gradeItem: /^Trabalho: (?<title>.+) \(Real\)$/is,
};

const BRAZILIAN: Language = {
  ...PORTUGUESE,
  name: 'Brazilian Portuguese',
  columns: {
    ...PORTUGUESE.columns,
    identifier: 'Identificador',
    status: 'Status',
    grade: 'Nota',
    scale: 'Escala',
    dueDate: 'Data de entrega',
    submitted: 'Última modificação (envio)',
    graded: 'Última modificação (nota)',
    lastName: 'Sobrenome',
    idNumber: 'Número de identificação',
  },
  draft: /^Rascunho/i,
  extension: /Prorrogação concedida até/i,
  gradeItem: /^Tarefa: (?<title>.+) \(Real\)$/is,
};

export const LANGUAGES = [ENGLISH, GERMAN, FRENCH, SPANISH, DUTCH, ITALIAN, PORTUGUESE, BRAZILIAN];

export function spellings(language: Language, column: Column): string[] {
  return language.columns[column].split('|');
}

/** The first language in which the headers have the columns that `fits` asks for. */
export function languageOf(
  headers: readonly string[],
  fits: (has: (column: Column) => boolean, language: Language) => boolean,
): Language | undefined {
  const keys = new Set(headers.map(columnKey));
  return LANGUAGES.find((language) =>
    fits((column) => spellings(language, column).some((name) => keys.has(columnKey(name))), language),
  );
}
