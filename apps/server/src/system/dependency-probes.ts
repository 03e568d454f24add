// What an answer can depend on. A dependency is named by a text, so that another process can look at it again.
import { BoundedCache, decodeText, dig, type Env, type FileStat, isTable, secretValues } from '@bindery/engine';
import { hash } from 'node:crypto';
import { attempt, readFileUpTo, realPathOf, statFile, statSignature, wasFileJustModified } from './host';

export const describeFileKind = (stat: FileStat | undefined): string =>
  `${stat?.kind} ${stat?.executable} ${stat?.kind === 'file' && stat.size}`;

/** Parsing a larger file would cost more than the answer that it saves. */
const MAX_PARSED_BYTES = 4 * 1024 * 1024;

const lastFieldStates = new BoundedCache<{ signature: string; state: string }>(64);

type JsonFields = readonly (readonly string[])[];

/** Undefined for a file that has to count as a whole. */
export function hashOfJsonFields(bytes: ReturnType<typeof readFileUpTo>, fields: JsonFields): string | undefined {
  const text = bytes instanceof Uint8Array && bytes.length <= MAX_PARSED_BYTES && decodeText(bytes);
  const values = typeof text === 'string' && attempt((): unknown => JSON.parse(text));
  if (!isTable(values)) return undefined;
  return hash('sha256', JSON.stringify(fields.map((field) => ({ value: dig(values, ...field) }))));
}

/** `subject` is JSON: a file's path, and the paths of some fields in it. */
function describeJsonFields(subject: string): string {
  const [path, fields] = JSON.parse(subject) as [string, JsonFields];
  const signature = statSignature(path);
  const last = lastFieldStates.get(subject);
  if (last?.signature === signature) return last.state;
  const isSettled = !wasFileJustModified(signature);
  const state = hashOfJsonFields(readFileUpTo(path, MAX_PARSED_BYTES), fields) ?? 'no JSON';
  if (isSettled) lastFieldStates.set(subject, { signature, state });
  return state;
}

/** Each gives a text that changes whenever its subject does. */
const PROBES = {
  kind: (path: string) => describeFileKind(statFile(path)),
  content: statSignature,
  fields: describeJsonFields,
  target: (path: string) => String(realPathOf(path)),
  variable: (name: string, env: Env) => (env[name] === undefined ? 'unset' : `=${env[name]}`),
  'variable-names': (_: string, env: Env) => Object.keys(env).join('='),
  'secret-values': (_: string, env: Env) => JSON.stringify(secretValues(env).sort()),
};

export type DependencyKey = `${keyof typeof PROBES} ${string}`;

export function probeDependency(key: DependencyKey, env: Env): string {
  const space = key.indexOf(' ');
  return PROBES[key.slice(0, space) as keyof typeof PROBES](key.slice(space + 1), env);
}

export const isDependencyKey = (key: string): key is DependencyKey =>
  Object.hasOwn(PROBES, key.slice(0, key.indexOf(' ')));
