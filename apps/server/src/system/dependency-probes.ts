// What an answer can depend on. A dependency is named by a text, so that another process can look at it again.
import { type Env, type FileStat, secretValues } from '@bindery/engine';
import { realPathOf, statFile, statSignature } from './host';

export const describeFileKind = (stat: FileStat | undefined): string =>
  `${stat?.kind} ${stat?.executable} ${stat?.kind === 'file' && stat.size}`;

/** Each gives a text that changes whenever its subject does. */
const PROBES = {
  kind: (path: string) => describeFileKind(statFile(path)),
  content: statSignature,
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
