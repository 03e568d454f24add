import { basename } from 'node:path';
import { followLinks } from '../files/paths';
import type { Host, SecretSpan } from '../host';
import { noteSecretText } from '../remembered';
import { mergeSpans } from './redact';

const isDotenvName = (name: string) =>
  /^\.env(rc)?([.-]|$)|\.env$/i.test(name) && !/(^|[.-])(example|sample|template|dist|md)(\.env)?$/i.test(name);

/** By its own name, or by that of the file that it links to. A template such as `.env.example` is none. */
export const isDotenv = (host: Host, path: string): boolean =>
  [path, followLinks(host, path)].some((one) => isDotenvName(basename(one)));

/** Every value, also one that is commented out or runs over several lines. */
export const findDotenvValues = (text: string): SecretSpan[] =>
  [
    ...text.matchAll(
      /^([ \t]*(?:#+[ \t]*)?(?:export +)?[\w.-]+[ \t]*=[ \t]*)(?:"(?:\\[^]|[^"\\]){0,20000}".*|'[^']*'.*|`[^`]*`.*|\S.*)/gm,
    ),
  ].map(({ index, 0: line, 1: name = '' }) => ({
    rule: 'value in a .env file',
    start: index + name.length,
    end: index + line.length,
  }));

/** The secrets in the text of the file at `path`. In a .env file every value is one. */
export function findSecretsInFile(host: Host, path: string, text: string): readonly SecretSpan[] {
  if (!isDotenv(host, path)) return host.findSecrets(text);
  // The parsers see only the text, and the secret shows only in the file's name.
  noteSecretText();
  return mergeSpans([...findDotenvValues(text), ...host.findSecrets(text)]);
}
