// A native server's definition was not written to be shared, so here a doubt is enough to keep it where it is.
import type { McpServer } from '@bindery/schema';
import { basename } from 'node:path';
import type { Host } from '../host';
import { findSecretFields } from './in-fields';
import {
  isDefaultPassword,
  isFilePath,
  isLiteralSecret,
  isPlaceholder,
  isPortMapping,
  isScrambled,
  isSecretName,
  isSecretParameter,
  looksGenerated,
  isHarmlessSetting,
} from './shapes';

/** What programs commonly take a password, a key or a token with. */
const SHORT_SECRET_FLAG = /^-([pPkKtaws]|pw|-pw)$/;
const HARMLESS_VALUE = /^(stdio|sse|(streamable[-_]?)?http|[\d.]{1,5}|@[\w.-]+\/[\w.@-]+)$/;
const PACKAGE_RUNNER = /^(npx|pnpx|bunx|uvx|pipx)$/;
const CONTAINER_RUNNER = /^(docker|podman|nerdctl)$/;
/** Words, small numbers and lists of them, as in `true`, `us-east-1` and `docs,database`. */
const isPlainSetting = (value: string) =>
  value.split(/[-_,./]|%2C/).every((part) => /^([a-z]*\d?|\d{1,5})$/.test(part));

/** How many of the leading arguments are the launcher's own options, where `-p` names a package, a port or a project. */
function launcherArgumentCount(command: string, args: readonly string[]): number {
  const isContainer = CONTAINER_RUNNER.test(basename(command));
  if (!isContainer && !PACKAGE_RUNNER.test(basename(command))) return 0;
  const takesNoValue = /^(-[yqitd]+|--(yes|quiet|rm|init|interactive|tty)|.*=.*)$/;
  const program = args.findIndex((arg, index) => {
    const previous = args[index - 1] ?? '';
    const isValue = previous.startsWith('-') && !takesNoValue.test(previous);
    return !arg.startsWith('-') && !isValue && !(isContainer && /^(container|compose|run|exec)$/.test(arg));
  });
  return program < 0 ? args.length : program + 1;
}

function followsSecretFlag(word: string, previous = ''): boolean {
  const [, attached] = /^-p(?!(?:ort|ath|rofile|roject)\b)=?(.+)/.exec(word) ?? [];
  if (/^(-u|--user)$/.test(previous)) return /^[^:]+:(?![\d$])/.test(word);
  if (attached === undefined && (!SHORT_SECRET_FLAG.test(previous) || word.startsWith('-'))) return false;
  const value = attached ?? word;
  return isLiteralSecret(value) && !isPortMapping(value) && !isFilePath(value) && !HARMLESS_VALUE.test(value);
}

/** As in a header, a variable, a connection string or JSON. */
const holdsNamedSecret = (text: string): boolean =>
  [...text.matchAll(/(?<![\w.-])([\w.-]{1,80})["']?\s?[:=]\s?["']?(?=([^"';,&]{1,400}))/g)].some(
    ([, name = '', value = '']) =>
      isSecretName(name) && isLiteralSecret(value) && !isHarmlessSetting(name, value) && !isFilePath(value),
  );

function urlMayHoldSecret(word: string): boolean {
  const [, query = ''] = /:\/\/[^?]*\?(.*)/.exec(word) ?? [];
  return query.split('&').some((pair) => {
    const [name = '', value = name] = pair.split(/=(.*)/);
    return isLiteralSecret(value) && (isSecretParameter(name) || !isPlainSetting(value));
  });
}

/** A login without a scheme, as in `app:PASSWORD@tcp(db)/shop` and `app/PASSWORD@db:1521`. */
function holdsLogin(word: string): boolean {
  const [, password] = /(?:^|=)\w+[:/](?!\/)([^@]+)@(?:tcp\(|[\w.-]+:\d+(?:\/|$))/.exec(word) ?? [];
  return password !== undefined && !isPlaceholder(password) && !isDefaultPassword(password);
}

const holdsGeneratedPart = (word: string): boolean =>
  !/^[~./]/.test(word) &&
  word
    .replace(/@sha256:\w+$|(?<=^git\+.*)[@#][\da-f]{7,40}\b|\$\{\w+\}/, '')
    .split(/[^\w+-]/)
    .some((part) => isScrambled(part) || (looksGenerated(part, 20) && !isPlainSetting(part)));

/** Whether a server's command, arguments or URL may hold a literal secret. Its `env` and `headers` are not examined. */
export function mayExposeSecret({ command, args = [], url }: McpServer, findSecrets: Host['findSecrets']): boolean {
  const entry = { waive: [], mcp: { command, args, url } };
  if (findSecretFields(entry, findSecrets).length) return true;
  // An argument may be a whole command line, as after `sh -c`.
  const [program = '', ...words] = [command ?? '', ...args].flatMap((arg) => arg.split(/["']?\s+["']?/));
  const start = Math.max(
    launcherArgumentCount(program, words),
    ...words.slice(0, 3).map((word, index) => {
      const count = launcherArgumentCount(word, words.slice(index + 1));
      return count && count + index + 1;
    }),
  );
  const split = { waive: [], mcp: { args: words } };
  return (
    findSecretFields(split, () => []).length > 0 ||
    [command ?? '', ...args].some(holdsNamedSecret) ||
    words.some((word, index) => index >= start && followsSecretFlag(word, index > start ? words[index - 1] : '')) ||
    [...words, url ?? ''].some((word) => urlMayHoldSecret(word) || holdsLogin(word) || holdsGeneratedPart(word))
  );
}
