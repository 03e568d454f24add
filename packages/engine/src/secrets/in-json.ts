// JSON escapes hide a secret's surroundings: a quote gains a backslash, and a line starts with "n".
import { isTable } from '../files/values';
import type { Host, SecretSpan } from '../host';
import { REDACTED } from './redact';
import { isLiteralSecret, isSecretName, isHarmlessSetting } from './shapes';

/** The closing quote is optional, since output may be cut in the middle of a string. */
const STRING = /"([^"\\\n]*(?:\\.[^"\\\n]*){0,100000})"?/g;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g;
const BETWEEN_STRINGS = '\n\0\n';
const MAX_NESTING = 3;

/** The strings of `source` that hold escapes, decoded, with the offset in `source` of each character. */
function decodeStrings(source: string): { text: string; offsets: number[] } {
  let text = '';
  const offsets: number[] = [];
  const append = (part: string, start: number, step = 1) => {
    text += part;
    for (let at = 0; at < part.length; at++) offsets.push(start + at * step);
  };
  for (const { index, 1: body = '' } of source.matchAll(STRING)) {
    let done = 0;
    for (const { index: at, 0: escape } of body.matchAll(ESCAPE)) {
      append(body.slice(done, at) + String(JSON.parse(`"${escape}"`)), index + 1 + done);
      done = at + escape.length;
    }
    if (!done) continue;
    append(body.slice(done), index + 1 + done);
    append(BETWEEN_STRINGS, index + 1 + body.length, 0);
  }
  return { text, offsets };
}

/** What `findSecrets` finds in a text, and in the JSON strings anywhere in it once they are decoded. */
export function findThroughEscapes(
  source: string,
  findSecrets: Host['findSecrets'],
  nesting = MAX_NESTING,
): readonly SecretSpan[] {
  const plain = findSecrets(source);
  const { text, offsets } = decodeStrings(nesting && source.includes('\\') ? source : '');
  if (!text) return plain;
  const sourceOffset = (at: number) => offsets[at] ?? offsets.at(-1) ?? 0;
  const inner = findThroughEscapes(text, findSecrets, nesting - 1);
  return [
    ...plain,
    ...inner.map(({ rule, start, end }) => ({ rule, start: sourceOffset(start), end: sourceOffset(end) })),
  ];
}

function isNamedSecret(name: string, value: string): boolean {
  // Tools use these names for much else, such as a key to press.
  if (/^(key|auth|pass|pat)$/.test(name)) return value.length >= 20 && isLiteralSecret(value);
  if (!isSecretName(name) || isHarmlessSetting(name, value)) return false;
  return isLiteralSecret(/pass|cookie/i.test(name) ? value.replace(/\s/g, '_') : value);
}

/** Valid JSON again, with `clean` applied to each string and key. A value under a secret's name or flag is hidden whole. */
export function redactJson(json: string, clean: (text: string) => string): string {
  function revive(this: unknown, key: string, value: unknown): unknown {
    if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([name, member]) => [clean(name), member]));
    if (typeof value !== 'string') return value;
    const previous: unknown = Array.isArray(this) ? this[Number(key) - 1] : undefined;
    const name = typeof previous === 'string' && /^--[\w-]+$/.test(previous) ? previous : key;
    return isNamedSecret(name, value) ? REDACTED : clean(value);
  }
  return JSON.stringify(JSON.parse(json, revive));
}
