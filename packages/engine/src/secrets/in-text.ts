import type { SecretSpan } from '../host';
import { ASSIGNMENT_RULES, isCode } from './assignments';
import { FORMAT_RULES } from './formats';
import { findSecretsInTables } from './in-tables';
import { mergeSpans } from './redact';
import { EXAMINED_LENGTH, type Groups, type SecretRule } from './rule';
import {
  isDefaultPassword,
  isFilePath,
  isHarmlessSetting,
  isLiteralSecret,
  isPlaceholder,
  isPortMapping,
  isSecretName,
  isSecretParameter,
  looksGenerated,
} from './shapes';

const REST_LENGTH = 200;

function isUrlPassword(value: string, { user, host = '' }: Groups): boolean {
  // A name without a dot is this machine or a container on it.
  const isLocal = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal|[\w-]+)$/.test(host);
  const isPortAndPath = /^(\d+|port)[/?#]/i.test(value);
  return !isPlaceholder(value) && !isPortAndPath && !(isLocal && (value === user || isDefaultPassword(value)));
}

/** A shell word, without its quotes. */
const WORD = /(?<quote>["'])?(?<value>(?<=")[^"\n]{1,400}(?=")|(?<=')[^'\n]{1,400}(?=')|[^\s"'`]{1,2000})/.source;

/** Programs that take a password after a short flag, each with the text that comes just before it. */
const PASSWORD_FLAGS: readonly (readonly [program: string, flag: string])[] = [
  ['curl', `(?:-u|--user) ["']?[^\\s:]{1,80}:`],
  ['(?:mysql|mariadb)[a-z-]{0,8}', '-p(?!(?:rint[0f]?|rune|erm|ath)\\b)'],
  ['sshpass(?= -p| -[a-zA-Z] )', '(?<=sshpass (?:-[a-zA-Z] )?)-p ?'],
  ['redis-cli', '-a '],
  ['mongo(?:sh|dump|restore)|(?:docker|podman|az) login', '-p '],
  ['sqlcmd', '-P '],
];

const RULES: readonly SecretRule[] = [
  {
    rule: 'password in a URL',
    // People leave @ and / unescaped in a password, so it runs to the last @ that is not past a plain host.
    pattern:
      /:\/\/(?<user>[^\s/:"`[]{0,200}):(?<value>(?:(?!:\/\/|\?\w+=|@[\w-]+[.:][\w.:-]+\/)[^\s"`]){1,400})(?<!\/)@(?<host>\[::1\]|[\w.-]{0,200})/dg,
    accept: isUrlPassword,
  },
  {
    rule: 'password in a connection string',
    pattern: /(?<![\w.-])(?<user>[\w.-]{1,80}):(?<value>[^\s"'`]{1,200})@(?:tcp|unix)\((?<host>[\w.-]{0,200})/dg,
    accept: isUrlPassword,
  },
  {
    rule: 'key in a URL',
    // A badge's token is published on purpose.
    pattern: /(?<!badge\.svg)[?&](?<name>[\w.-]{1,60})=(?<value>[^\s&#"'`)>]+)/dg,
    accept: (value, { name = '' }) => isSecretParameter(name) && isLiteralSecret(value) && !isFilePath(value),
  },
  ...ASSIGNMENT_RULES,
  {
    rule: 'secret argument',
    pattern: new RegExp(`(?<![\\w-])--(?<name>[\\w-]{1,60})[ =](?!-)${WORD}`, 'dg'),
    accept: (value, { name = '', quote }, rest) => {
      if (!isSecretName(name) || isPlaceholder(value) || isHarmlessSetting(name, value)) return false;
      if (isCode(value, rest) || isFilePath(value)) return false;
      // A plain word after the flag is prose, as in "the --password option".
      const isPassword = /password$/.test(name) && (quote !== undefined || /^[!-~]*[A-Z\d][!-~]*$/.test(value));
      return isPassword || (isLiteralSecret(value) && looksGenerated(value, 8));
    },
  },
  ...PASSWORD_FLAGS.map(([program, flag]) => ({
    rule: 'password argument',
    pattern: new RegExp(
      `(?<![\\w-]|(?<!bin)/)(?:${program})(?= )(?:(?! [|&]|; )[^\\n\`]){0,200}? ${flag}${WORD}`,
      'dg',
    ),
    accept: (value: string) =>
      !isPlaceholder(value) && !isDefaultPassword(value) && !isPortMapping(value) && !value.startsWith('-'),
  })),
  {
    rule: 'authorization header',
    pattern: /\b(?:Bearer|Authorization["']?: {0,3}["']?(?:Basic|Token)) {1,3}(?<value>[\w.~+/=-]{8,})/dgi,
    accept: (value) => !isPlaceholder(value) && looksGenerated(value, 8) && !/^[A-Z]{2}\d{3}-[a-z]+$/.test(value),
  },
  ...FORMAT_RULES,
  {
    rule: 'path of a private key',
    // "Never read ~/.ssh/id_rsa" gives nothing away.
    pattern:
      /\.ssh\/(?!(?<=(?:[Nn]ever|not|n't) .{0,60})id_(?:rsa|ecdsa|ed25519)\b)(?<value>id_[\w.-]*\w|[\w.-]{1,80}(?:\.pem|\.key|_rsa|_ed25519|_ecdsa)\b(?:\.pub)?)/dg,
    accept: (value) => !value.endsWith('.pub'),
  },
];

function endOfWord(text: string, from: number): number {
  const word = /[^\s"'`]*/y;
  word.lastIndex = from;
  return from + (word.exec(text)?.[0].length ?? 0);
}

function findByRule(text: string, { rule, pattern, accept }: SecretRule): SecretSpan[] {
  // matchAll copies its pattern, which for a short text costs more than the search.
  if (text.search(pattern) < 0) return [];
  const spans: SecretSpan[] = [];
  for (const { groups = {}, indices } of text.matchAll(pattern)) {
    const [start, end] = indices?.groups?.value ?? [0, 0];
    if (end <= (spans.at(-1)?.end ?? 0)) continue;
    const [rest = ''] = text.slice(end, end + REST_LENGTH).split('\n', 1);
    if (accept?.(groups.value ?? '', groups, rest) ?? true)
      spans.push({ rule, start, end: end - start === EXAMINED_LENGTH ? endOfWord(text, end) : end });
  }
  return spans;
}

/** The secrets that their surroundings or their form give away. The server adds secretlint's formats. */
export const findSecretsByShape = (text: string): SecretSpan[] =>
  mergeSpans([...RULES.flatMap((rule) => findByRule(text, rule)), ...findSecretsInTables(text)]);
