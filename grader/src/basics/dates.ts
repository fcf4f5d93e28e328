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

const months = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** Hours from UTC. CST and IST each name several zones, so they count only where they are the course's own. */
const abbreviations = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, bst: 1, wet: 0, west: 1, cet: 1, cest: 2, eet: 2, eest: 3, jst: 9 },
    ...{ est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, sgt: 8, hkt: 8 },
    ...{ awst: 8, acst: 9.5, acdt: 10.5, aest: 10, aedt: 11, nzst: 12, nzdt: 13 },
  }),
);

const weekday = /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b\.?/g;
const clock =
  /(?<![\d:+])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?: ?([ap])\.?m\b\.?)?| ?([ap])\.?m\b\.?)/;
const numericDate = /^(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\b/;

function fullYear(digits: string): number {
  return Number(digits) + (digits.length === 2 ? 2000 : 0);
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
  const named = words.findIndex((word) => word.length >= 3 && months.some((name) => name.startsWith(word)));
  const numbers = words.filter((_, index) => index !== named).join(' ');
  const rest =
    /^(?<day>\d\d?) (?<year>\d{4}|\d\d)$/.exec(numbers) ?? /^(?<year>\d{4}) (?<day>\d\d?)$/.exec(numbers);
  if (named < 0 || !rest?.groups) return undefined;
  const month = months.findIndex((name) => name.startsWith(words[named])) + 1;
  return { year: fullYear(rest.groups.year), month, day: Number(rest.groups.day) };
}

function readZone(text: string, local: DateTime): Zone | undefined {
  if (text === '') return local.zone;
  const offset = /^(?:utc|gmt)? ?([+-])(\d\d?):?(\d\d)?$/.exec(text);
  if (offset) {
    const minutes = Number(offset[2]) * 60 + Number(offset[3] ?? 0);
    return FixedOffsetZone.instance(offset[1] === '-' ? -minutes : minutes);
  }
  const hours = abbreviations.get(text);
  if (hours !== undefined) return FixedOffsetZone.instance(hours * 60);
  if (text.includes('/')) return IANAZone.isValidZone(text) ? IANAZone.create(text) : undefined;
  const ownNames = ['en-US', 'en-IE', 'en-IN'].map((locale) => local.setLocale(locale).offsetNameShort);
  return ownNames.some((name) => name?.toLowerCase() === text) ? local.zone : undefined;
}

/** The order that a column of dates must be in, if one of them shows it (13/01/2027) and none disagrees. */
export function dateOrderOf(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => numericDate.exec(text.trim())).filter((date) => date !== null);
  const dayFirst = dates.some((date) => Number(date[1]) > 12 || date[2] === '.');
  const monthFirst = dates.some((date) => Number(date[3]) > 12);
  return dayFirst === monthFirst ? undefined : dayFirst ? 'day-first' : 'month-first';
}

/** Reads a date and time as people, spreadsheets and learning platforms write them, in English. */
export function parseTime(written: string, options: TimeOptions): ParsedTime {
  const refuse = (why: string): ParsedTime => ({ ok: false, reason: `"${written.slice(0, 80)}" ${why}` });
  const unreadable = refuse('is not a date and time. Write it like 2027-03-12 14:30.');
  if (written.length > 100) return unreadable;
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(weekday, ' ')
    .replace(/\b(at|of|o'clock)\b|,(?!\d{3}\b)/g, ' ')
    .replace(/(?<=\d)(st|nd|rd|th)\b/g, '')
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
  const zone = readZone(zoneText.replace(/ ?\(.*\)$/, ''), local);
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
