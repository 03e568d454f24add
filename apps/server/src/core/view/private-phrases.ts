// What a launch was asked to do shows in its View in two ways, in keys, paths and messages alike: the name of a file that
// it asked for, such as a task's, which is made from the goal, and the words of its prompt that brought an item in.
import { unique } from '@bindery/engine';
import type { Item } from '@bindery/schema';

/** Each phrase, with what stands in its place. */
export type PrivatePhrases = ReadonlyMap<string, string>;

const isAskedForByName = ({ kind, offered, provenance }: Item) =>
  kind === 'instruction' && offered === true && provenance[0]?.layer === 'session';

/** `id` is such as `task/NAME`. Different names get different stand-ins, so that keys stay unique. */
function phrasesOfName(id: string, index: number, source = ''): [string, string][] {
  const name = id.slice(id.indexOf('/') + 1);
  const standIn = index ? `[withheld-${index + 1}]` : '[withheld]';
  const file = source.split('/').slice(-2).join('/');
  return [id, file]
    .filter((phrase) => phrase.includes(`/${name}`))
    .map((phrase) => [phrase, phrase.replace(`/${name}`, `/${standIn}`)]);
}

export function privatePhrasesOfItems(items: readonly Item[]): PrivatePhrases {
  const named = items.filter(isAskedForByName);
  const keys = unique(named.map(({ key }) => key));
  const triggers = items.flatMap(({ provenance }) => provenance.filter(({ source }) => source === 'the prompt'));
  return new Map([
    ...named.flatMap(({ key, provenance }) =>
      phrasesOfName(key.slice(key.indexOf(':') + 1), keys.indexOf(key), provenance[0]?.source),
    ),
    ...triggers.flatMap(({ detail }) => (detail ? [[detail, 'the prompt calls for it'] as const] : [])),
  ]);
}

/** For the fields of a launch's record that name such a file. */
export const privatePhrasesOfFields = (fields: readonly (readonly [string, unknown])[]): PrivatePhrases =>
  new Map(fields.flatMap(([field, name]) => (typeof name === 'string' ? phrasesOfName(`${field}/${name}`, 0) : [])));

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function withoutPhrases<Value>(value: Value, phrases: PrivatePhrases): Value {
  if (!phrases.size) return value;
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const pattern = new RegExp(`(?:${longestFirst.join('|')})(?![\\w-])`, 'g');
  return JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
    typeof inner === 'string' ? inner.replace(pattern, (phrase) => phrases.get(phrase) ?? '') : inner,
  ) as Value;
}
