import { CsvError, parse } from 'csv-parse/sync';
import { PlayError } from '../../shared';
import type { Entry } from '../src/hangman';

const mostWords = 10_000;
const longestWord = 40;
const delimiters = [',', ';', '\t', '|'];

function tidy(cell = ''): string {
  return cell.replace(/\s+/g, ' ').trim();
}

/** The header is the first line that names a word column. Anything above it is a title. */
function findHeader(
  lines: readonly string[],
): { index: number; delimiter: string; names: string[] } | undefined {
  for (const [index, line] of lines.entries()) {
    const delimiter = delimiters.find((candidate) => line.includes(candidate)) ?? ',';
    const names = line
      .split(delimiter)
      .map((name) => tidy(name.replaceAll('"', '')).toLowerCase().replace(/s$/, ''));
    const isAlone = names.every((name) => name === 'word' || name === '');
    const titleOnly =
      isAlone &&
      lines
        .slice(index + 1, index + 5)
        .some((next) => /\btopics?\b.*\bword|\bword.*\btopics?\b/i.test(next.slice(0, 200)));
    if (names.includes('word') && !titleOnly) return { index, delimiter, names };
  }
  return undefined;
}

/** The word with its accents dropped and its punctuation plain, so that a to z can finish it. */
function spelling(cell: string | undefined): string {
  return tidy(cell).normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").replace(/[‐-–]/g, '-');
}

function objection(word: string): string | undefined {
  if (word.length > longestWord) return `a word may have at most ${longestWord} characters.`;
  const stray = /[^a-zA-Z '-]/u.exec(word);
  if (stray !== null)
    return `"${word}" has "${stray[0]}" in it. Use a to z, spaces, hyphens and apostrophes.`;
  return /[a-zA-Z]/.test(word) ? undefined : 'this row has no word to guess.';
}

/** Reads a CSV file with a `word` column and, usually, a `topic` column. */
export function parseWordBank(text: string, file: string): Entry[] {
  const lines = text.split('\n');
  const header = findHeader(lines.slice(0, 50));
  if (header === undefined)
    throw new PlayError(`${file}:1: a word bank starts with the header "topic,word".`);
  const { index, delimiter, names } = header;
  const bank: Entry[] = [];
  const topics = new Map<string, string>();

  const add = (cells: string[], { lines: count }: { lines: number }): null => {
    const refuse = (reason: string): PlayError => new PlayError(`${file}:${index + 1 + count}: ${reason}`);
    if (cells.every((cell) => tidy(cell) === '')) return null;
    if (cells.slice(names.length).some((cell) => tidy(cell) !== '')) {
      throw refuse('this row has more cells than the header. Put one word on each row.');
    }
    const word = spelling(cells[names.indexOf('word')]);
    const reason = bank.length < mostWords ? objection(word) : `a bank may have at most ${mostWords} words.`;
    if (reason !== undefined) throw refuse(reason);
    const topic = tidy(cells[names.indexOf('topic')]) || 'Words';
    if (!topics.has(topic.toLowerCase())) topics.set(topic.toLowerCase(), topic);
    bank.push({ topic: topics.get(topic.toLowerCase()) ?? topic, word });
    return null;
  };
  try {
    const options = { delimiter, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    parse(lines.slice(index + 1).join('\n'), { ...options, ltrim: delimiter !== '\t', on_record: add });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lines.findIndex((each, at) => at > index && each.split('"').length % 2 === 0);
    throw new PlayError(
      `${file}:${line < 0 ? index + 1 + Number(error.lines) : line + 1}: a quotation mark is not closed.`,
    );
  }
  if (bank.length === 0) throw new PlayError(`${file}:${index + 1}: there are no words under the header.`);
  return bank;
}
