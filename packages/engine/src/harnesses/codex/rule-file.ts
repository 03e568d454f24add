import { parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { asList, asStrings, asTable } from '../../files/values';

const TOKEN = /#[^\n]*|"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+\s*=|\w+\s*\(|\w+|\S/g;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

function asJson(token: string): string {
  if (token.startsWith('#')) return '';
  if (token.length > 1 && /^["']/.test(token))
    return JSON.stringify(token.slice(1, -1).replace(/\\([ntr"'\\])/g, (_, mark: string) => ESCAPES[mark] ?? mark));
  const [, word, mark] = /^(\w+)\s*([=(])$/.exec(token) ?? [];
  if (mark === '=') return `"${word}":`;
  if (mark === '(') return `{"call":"${word}",`;
  return token === ')' ? '},' : token;
}

/**
 * The command prefixes that a rules file allows. It is a Starlark program, which Bindery does not run, so it is read
 * as a list of calls with literal arguments. Undefined for a file that is more than that.
 */
export function allowedPrefixes(text: string): string[][] | undefined {
  const tokens = (text.match(TOKEN) ?? []).map(asJson).filter(Boolean);
  // The pattern may come first without its name.
  const named = tokens.map((token, at) => (token === '[' && tokens[at - 1]?.startsWith('{') ? '"pattern":[' : token));
  const errors: ParseError[] = [];
  const calls: unknown = parseJsonc(`[${named.join(' ')}]`, errors, { allowTrailingComma: true });
  if (errors.length) return undefined;
  return asList(calls)
    .map(asTable)
    .filter(({ call, decision = 'allow' }) => call === 'prefix_rule' && decision === 'allow')
    .flatMap(({ pattern }) => {
      const [programs = [], ...rest] = asList(pattern).map((word) => asStrings([word].flat()));
      const words = rest.map((choices) => (choices.length > 1 ? `[${choices.join('|')}]` : choices.join('')));
      return programs.map((program) => [program, ...words]);
    });
}
