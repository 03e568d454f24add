import type { Catalog } from '../catalog/catalog';
import { stringFinder } from '../files/find-strings';
import { unique } from '../files/values';

const WORD = /[\w-]+(?:\.[\w-]+)*/g;

interface Names {
  /** Ids and SSH aliases that are one ASCII word. */
  readonly words: ReadonlyMap<string, string>;
  /** Finds the ids with spaces or in other scripts. */
  readonly phrasesIn: (sentence: string) => string[];
}

const indexes = new WeakMap<Catalog, Names>();

function namesOf(catalog: Catalog): Names {
  const known = indexes.get(catalog);
  if (known) return known;
  const resources = catalog.all('resources').map(({ entry }) => entry);
  const isWord = (name: string) => /^[\w.-]+$/.test(name);
  const words = new Map(
    [
      ...resources.flatMap(({ id, ssh }) => (ssh ? [[ssh, id] as const] : [])),
      ...resources.map(({ id }) => [id, id] as const),
    ].filter(([name]) => isWord(name)),
  );
  const phrases = resources.map(({ id }) => id).filter((id) => !isWord(id) && id.length > 2);
  const names = { words, phrasesIn: wordFinder(phrases) };
  indexes.set(catalog, names);
  return names;
}

const standsAlone = (text: string, start: number, end: number) =>
  !/[\w/-]/.test(text.charAt(start - 1)) && !/^([\w/-]|\.\w)/.test(text.slice(end, end + 2));

/** Whether `sentence` has `name` as a whole word, in any case. */
export function namesWord(sentence: string, name: string): boolean {
  const text = sentence.toLowerCase();
  const word = name.toLowerCase();
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (standsAlone(text, at, at + word.length)) return true;
  return false;
}

/** As `namesWord`, for many names at once. It gives those that a sentence has, in the order of `names`. */
export function wordFinder(names: readonly string[]): (sentence: string) => string[] {
  const positions = new Map<string, number[]>();
  for (const [position, name] of names.entries())
    positions.set(name.toLowerCase(), [...(positions.get(name.toLowerCase()) ?? []), position]);
  const find = stringFinder(positions.keys());
  return (sentence) => {
    const text = sentence.toLowerCase();
    const words = find(text).filter(({ found, at }) => standsAlone(text, at, at + found.length));
    return unique(words.flatMap(({ found }) => positions.get(found) ?? []))
      .sort((a, b) => a - b)
      .flatMap((position) => names[position] ?? []);
  };
}

/** The resources that a sentence names. An id that is an ordinary word counts only where it is plainly a name. */
export function mentionsIn(catalog: Catalog, sentence: string): string[] {
  const { words, phrasesIn } = namesOf(catalog);
  const named = [...sentence.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const id = words.get(word);
    if (id === undefined || sentence[index - 1] === '/' || sentence[index + word.length] === '/') return [];
    const distinctive = /[a-z]/i.test(word) && /[\d_.-]/.test(word);
    const before = sentence.slice(Math.max(index - ' ssh '.length, 0), index);
    const after = sentence.slice(index + word.length, index + word.length + 2);
    return distinctive || (/(`|\bssh |\bis |[:=] )$/.test(before) && !/^ \w/.test(after)) ? id : [];
  });
  return unique([...named, ...phrasesIn(sentence)]);
}
