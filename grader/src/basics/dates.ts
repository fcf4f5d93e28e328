import { DateTime, FixedOffsetZone, IANAZone, type Zone } from 'luxon';

export type DateOrder = 'day-first' | 'month-first';

/**
 * `time` is in milliseconds since 1970. Without a clock time, it is the start of the day.
 * `ownZone` is the zone that the text names.
 */
export type ParsedTime =
  | { readonly ok: true; readonly time: number; readonly hasClock: boolean; readonly ownZone?: string }
  | { readonly ok: false; readonly reason: string };

export interface TimeOptions {
  /** The zone of a time that names none. */
  readonly zone: string;
  /** How to read 01/02/2027. Without it, such a date is refused. */
  readonly order?: DateOrder;
}

interface Day {
  year: number;
  month: number;
  day: number;
}

/** In lower case and without accents: English, German, French, Spanish, Dutch, Italian and Portuguese. */
const months = [
  'january januar janner janvier enero januari gennaio janeiro',
  'february februar fevrier febrero februari febbraio fevereiro',
  'march marz mrz mars marzo maart mrt marco',
  'april avril abril aprile',
  'may mai mayo mei maggio maio',
  'june juni juin junio giugno junho',
  'july juli juillet julio luglio julho',
  'august aout agosto augustus',
  'september septembre septiembre setiembre settembre setembro',
  'october oktober octobre octubre ottobre outubro',
  'november novembre noviembre novembro',
  'december dezember decembre diciembre dicembre dezembro',
].map((names) => names.split(' '));

const weekdays = [
  '(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?',
  '(mon|diens|donners|frei|sams|sonn)tag|mittwoch',
  '(lun|mar|mercre|jeu|vendre|same)di|dimanche',
  'lunes|martes|miercoles|jueves|viernes|sabado|domingo',
  '(maan|dins|woens|donder|vrij|zater|zon)dag',
  '(lune|marte|mercole|giove|vener)di|sabato|domenica',
  '(segunda|terca|quarta|quinta|sexta)(-feira)?',
];
const weekday = new RegExp(String.raw`\b(${weekdays.join('|')})\b\.?`, 'g');
const filler = /\b(at|of|o'clock|um|uhr|om|uur|de|alle|ore|as|a las?|a(?= \d))\b|,(?!\d{3}\b)/g;

/** The abbreviations for each number of hours from UTC. One that names several zones counts only where it is the course's own. */
const abbreviations: readonly (readonly [number, string])[] = [
  [-10, 'hst'],
  [-9, 'akst'],
  [-8, 'pst akdt'],
  [-7, 'mst pdt'],
  [-6, 'cst mdt'],
  [-5, 'est cdt cot pet'],
  [-4, 'ast edt clt'],
  [-3.5, 'nst'],
  [-3, 'adt art brt clst'],
  [-2.5, 'ndt'],
  [0, 'z utc gmt wet'],
  [1, 'bst ist west cet mez wat'],
  [2, 'cest mesz eet ist sast cat'],
  [3, 'eest ast idt msk trt eat'],
  [4, 'gst'],
  [5, 'pkt'],
  [5.5, 'ist'],
  [7, 'ict wib'],
  [8, 'awst cst sgt hkt myt pht'],
  [9, 'jst kst'],
  [9.5, 'acst'],
  [10, 'aest'],
  [10.5, 'acdt'],
  [11, 'aedt'],
  [12, 'nzst'],
  [13, 'nzdt'],
];

const clock =
  /(?<![\d:+])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?: ?([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)/;
const numericDate = /^(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\b/;

function fullYear(digits: string): number {
  return Number(digits) + (digits.length === 2 ? 2000 : 0);
}

/** The month that a word or its beginning names, if it can be only one. */
function monthOf(word: string): number | undefined {
  const fitting = months.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return word.length >= 3 && fitting.length === 1 ? fitting[0] : undefined;
}

function readDay(text: string, order: DateOrder | undefined): Day | 'ambiguous' | undefined {
  const iso = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };

  const numeric = numericDate.exec(text);
  if (numeric?.[0] === text) {
    const [first, second] = [Number(numeric[1]), Number(numeric[3])];
    const found = dateOrderOf([text]) ?? (first === second ? 'day-first' : order);
    if (found === undefined) return 'ambiguous';
    const [day, month] = found === 'day-first' ? [first, second] : [second, first];
    return { year: fullYear(numeric[4]), month, day };
  }

  const words = text.split(/[ ./-]+/).filter(Boolean);
  const named = words.findIndex((word) => monthOf(word) !== undefined);
  const numbers = words.filter((_, index) => index !== named).join(' ');
  const rest =
    /^(?<day>\d\d?) (?<year>\d{4}|\d\d)$/.exec(numbers) ?? /^(?<year>\d{4}) (?<day>\d\d?)$/.exec(numbers);
  const month = monthOf(words[named] ?? '');
  if (month === undefined || !rest?.groups) return undefined;
  return { year: fullYear(rest.groups.year), month, day: Number(rest.groups.day) };
}

function readZone(text: string, local: DateTime): Zone | undefined {
  if (text === '') return local.zone;
  const offset = /^(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/.exec(text);
  if (offset) {
    const minutes = Number(offset[2]) * 60 + Number(offset[3] ?? 0);
    return FixedOffsetZone.instance(offset[1] === '-' ? -minutes : minutes);
  }
  if (text.includes('/')) return IANAZone.isValidZone(text) ? IANAZone.create(text) : undefined;
  const named = abbreviations
    .filter(([, names]) => names.split(' ').includes(text))
    .map(([hours]) => hours * 60);
  if (named.length === 1) return FixedOffsetZone.instance(named[0]);
  return named.includes(local.offset) ? local.zone : undefined;
}

/** The order that a column of dates must be in, if one of them shows it (13/01/2027) and none disagrees. */
export function dateOrderOf(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => numericDate.exec(text.trim())).filter((date) => date !== null);
  const dayFirst = dates.some((date) => Number(date[1]) > 12 || date[2] === '.');
  const monthFirst = dates.some((date) => Number(date[3]) > 12);
  return dayFirst === monthFirst ? undefined : dayFirst ? 'day-first' : 'month-first';
}

/** Reads a date and time as people, spreadsheets and learning platforms write them. */
export function parseTime(written: string, options: TimeOptions): ParsedTime {
  const refuse = (why: string): ParsedTime => ({ ok: false, reason: `"${written.slice(0, 80)}" ${why}` });
  const unreadable = refuse('is not a date and time. Write it like 2027-03-12 14:30.');
  if (written.length > 100) return unreadable;
  const text = written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(weekday, ' ')
    .replace(filler, ' ')
    .replace(/(?<=\d)(st|nd|rd|th|er|o)\b/g, '')
    .replace(/(?<=\d)t(\d\d):?(\d\d):?(\d\d)?/, (_, h, m, s = '00') => ` ${h}:${m}:${s}`)
    .replace(/\b(12(:00)? )?noon\b/, '12:00')
    .replace(/\s+/g, ' ')
    .trim();

  const time = clock.exec(text);
  const before = time ? text.slice(0, time.index).trim() : text;
  const after = time ? text.slice(time.index + time[0].length).trim() : '';
  // The date may follow the time (12:00 12 March 2027), or only its year may (Mar 12 12:00:00 GMT 2027).
  const lateYear = /(?:^| )(\d{4})$/.exec(after);
  const [dayText, zoneText] =
    before === ''
      ? [after, '']
      : [`${before}${lateYear ? ` ${lateYear[1]}` : ''}`, after.slice(0, lateYear?.index)];
  const day = readDay(dayText, options.order);
  if (day === undefined) return unreadable;
  if (day === 'ambiguous') {
    return refuse(
      'could be day first or month first. Write it like 2027-03-12, or set dateOrder in assignment.yaml.',
    );
  }

  const half = time?.[5] ?? time?.[6];
  const writtenHour = Number(time?.[1] ?? 0);
  if (half !== undefined && writtenHour > 12) return unreadable;
  const fields = {
    ...day,
    hour: half === undefined ? writtenHour : (writtenHour % 12) + (half === 'p' ? 12 : 0),
    minute: Number(time?.[2] ?? 0),
    second: Number(time?.[3] ?? 0),
    millisecond: Number((time?.[4] ?? '').padEnd(3, '0').slice(0, 3)),
  };
  const local = DateTime.fromObject(fields, { zone: options.zone });
  if (!local.isValid) return refuse('is not a day and time that exists.');
  const zone = readZone(zoneText.replace(/^\((.*)\)$/, '$1').replace(/ ?\(.*\)$/, ''), local);
  if (zone === undefined)
    return refuse('ends in a time zone that is not known. Use an offset such as +01:00.');
  // When the clocks go back an hour happens twice. Luxon's choice depends on today's date, so take the first.
  const readings = DateTime.fromObject(fields, { zone }).getPossibleOffsets();
  return {
    ok: true,
    time: Math.min(...readings.map((reading) => reading.toMillis())),
    ownZone: zoneText === '' ? undefined : zone.name,
    hasClock: time !== null,
  };
}

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

/** Such as `2027-03-12 12:00`, with seconds only if there are any. */
export function formatTime(time: number, zone: string): string {
  const local = DateTime.fromMillis(time, { zone, locale: 'en-GB' });
  return local.toFormat(local.second === 0 ? 'yyyy-MM-dd HH:mm' : 'yyyy-MM-dd HH:mm:ss');
}
