import type { Catalog } from '../catalog/catalog';
import { unique } from '../files/values';

const WORD = /[\w-]+(?:\.[\w-]+)*/g;

interface Names {
  /** Ids and SSH aliases that are one ASCII word. */
  readonly words: ReadonlyMap<string, string>;
  /** Ids with spaces or in other scripts, which have to be searched for. */
  readonly phrases: readonly string[];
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
  const names = { words, phrases: resources.map(({ id }) => id).filter((id) => !isWord(id) && id.length > 2) };
  indexes.set(catalog, names);
  return names;
}

/** Whether `sentence` has `name` as a whole word, in any case. */
export function namesWord(sentence: string, name: string): boolean {
  const text = sentence.toLowerCase();
  const word = name.toLowerCase();
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (
      !/[\w/-]/.test(text[at - 1] ?? '') &&
      !/^([\w/-]|\.\w)/.test(text.slice(at + word.length, at + word.length + 2))
    )
      return true;
  return false;
}

/** The resources that a sentence names. An id that is an ordinary word counts only where it is plainly a name. */
export function mentionsIn(catalog: Catalog, sentence: string): string[] {
  const { words, phrases } = namesOf(catalog);
  const named = [...sentence.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const id = words.get(word);
    if (id === undefined || sentence[index - 1] === '/' || sentence[index + word.length] === '/') return [];
    const distinctive = /[a-z]/i.test(word) && /[\d_.-]/.test(word);
    return distinctive ||
      (/(`|\bssh |\bis |[:=] )$/.test(sentence.slice(0, index)) && !/^ \w/.test(sentence.slice(index + word.length)))
      ? id
      : [];
  });
  return unique([...named, ...phrases.filter((phrase) => namesWord(sentence, phrase))]);
}
