import type { Files } from '../../basics/files';
import type { Submission } from '../../intake/submission';

const mostPlaces = 5;

/** Letters that Unicode does not split into a plain one and an accent. The class report's search has the same list. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

function plain(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The words of prose and of names in code: `adaOkafor` and `ada_okafor` each have two. */
function wordsOf(text: string): string[] {
  return plain(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Makes a function that finds where a student's own work gives their name or id, as `file:line`. */
export function selfNamingFinder(starter: Files): (submission: Submission) => string[] {
  // Somebody called Mark or Field does not name themselves by using the starter's words.
  const common = new Set(Object.values(starter).flatMap(wordsOf));
  return ({ id, name, aliases, files, documents }) => {
    const parts = wordsOf(name);
    const phrases = [name, id, ...aliases]
      .map((text) => wordsOf(text).join(' '))
      .filter((text) => text.length >= 3);
    const clues = [...parts.filter((part) => part.length >= 3), parts.join(''), ...phrases].filter(
      (clue) => clue !== '' && !common.has(clue),
    );
    const names = (text: string): boolean => {
      const words = ` ${wordsOf(text).join(' ')} `;
      return clues.some((clue) => words.includes(` ${clue} `));
    };
    const texts = [
      ...Object.entries(files),
      ...documents.flatMap((document) =>
        document.format === 'markdown' ? [[document.file, document.text]] : [],
      ),
    ];
    const places = texts.flatMap(([file, text]) => {
      if (names(file)) return ["a file's name"];
      return names(text)
        ? text.split('\n').flatMap((line, index) => (names(line) ? `${file}:${index + 1}` : []))
        : [];
    });
    return [...new Set(places)].slice(0, mostPlaces);
  };
}
