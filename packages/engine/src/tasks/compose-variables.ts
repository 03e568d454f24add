import { parse as parseDotenv } from 'dotenv';
import type { Host } from '../host';
import { isSecretName } from '../secrets/shapes';
import { readOptional } from './reader';

/** A variable's value, which is `${NAME}` where the real one may not be shown. Undefined if it is not set. */
export type Variables = (name: string) => string | undefined;

const PORT_OR_ADDRESS = /^\d{1,5}([.:-]\d{1,5}){0,5}(\/(tcp|udp))?$/;
const VERSION =
  /^(v?\d{1,4}(\.\d{1,4}){0,3}|latest|stable|edge|main|dev|lts|alpine)(-[a-z]{1,10}\d?(\.\d{1,2})?){0,2}$/;
const MAX_NESTING = 20;

/** Any value may be a secret, whatever its name, so only one that is plainly a port or a version is shown. */
const shown = (name: string, value: string) =>
  !value || (!isSecretName(name) && (PORT_OR_ADDRESS.test(value) || VERSION.test(value))) ? value : `\${${name}}`;

export function shellVariables({ env }: Host): Variables {
  return (name) => (typeof env[name] === 'string' ? shown(name, env[name]) : undefined);
}

export const readDotenv = (host: Host, path: string): Record<string, string> =>
  host.stat(path)?.kind === 'file' ? parseDotenv(readOptional(host, path) ?? '') : {};

/** `outer` wins over the files, and a later file over an earlier one. */
export function withDotenv(host: Host, outer: Variables, paths: readonly string[]): Variables {
  const values = new Map<string, string>();
  const variables: Variables = (name) => outer(name) ?? values.get(name);
  for (const path of paths)
    for (const [name, value] of Object.entries(readDotenv(host, path)))
      values.set(name, shown(name, interpolate(value, variables)));
  return variables;
}

/** Follows Compose, except that a variable with no value and no default stays as `${NAME}`. */
export function interpolate(text: string, variables: Variables, nesting = 0): string {
  const reference = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(:?[-+?])?)/g;
  let result = '';
  let done = 0;
  for (let match = reference.exec(text); match; match = reference.exec(text)) {
    const [, bare, braced, operator = ''] = match;
    const name = bare ?? braced;
    const start = reference.lastIndex;
    const end = braced ? closingBrace(text, start) : start;
    result += text.slice(done, match.index);
    done = reference.lastIndex = braced ? end + 1 : end;
    if (!name) {
      result += '$';
      continue;
    }
    const value = variables(name);
    const isSet = operator.startsWith(':') ? Boolean(value) : value !== undefined;
    const other = () => (nesting < MAX_NESTING ? interpolate(text.slice(start, end), variables, nesting + 1) : '${…}');
    if (operator.endsWith('+')) result += isSet ? other() : '';
    else if (isSet) result += value;
    else result += operator.endsWith('-') ? other() : `\${${name}}`;
  }
  return result + text.slice(done);
}

function closingBrace(text: string, start: number): number {
  let depth = 1;
  for (let at = start; at < text.length; at++) {
    depth += Number(text[at] === '{') - Number(text[at] === '}');
    if (!depth) return at;
  }
  return text.length;
}
