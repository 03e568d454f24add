// Whole answers, each with all that it depended on.
import type { Env } from '@bindery/engine';
import { hash } from 'node:crypto';
import { type DependencyKey, isDependencyKey, probeDependency } from '../dependency-probes';
import type { FileDependencies } from '../file-dependencies';
import type { Machine } from '../machine';
import type { CacheFolder } from './cache-folder';

type State = readonly [key: DependencyKey, state: string];

interface AnswerHeader {
  readonly files: readonly State[];
  readonly variables: readonly DependencyKey[];
  /** Their values may be secrets, so there is only one hash over all. */
  readonly variablesHash: string;
  readonly store: string;
  readonly from: number;
  readonly until: number;
}

export interface CachedAnswer {
  readonly text: string;
  /** The fingerprint of the store that it holds for. The caller compares that, since it may have to open the store. */
  readonly store: string;
}

/** The values of secret variables are looked for in every text. */
const hashOfVariables = (keys: readonly DependencyKey[], env: Env) =>
  hash('sha256', [...keys, 'secret-values ' as const].map((key) => probeDependency(key, env)).join('\0'));

const isAboutVariables = ([key]: State) => key.startsWith('variable');

/** The answer, if the clock and every file and variable that it depended on would give it again. */
export function readCachedAnswer(
  folder: CacheFolder,
  question: unknown,
  { env, now }: Machine,
): CachedAnswer | undefined {
  const file = folder.read(question);
  if (file === undefined) return undefined;
  const end = file.indexOf('\n');
  const { files, variables, variablesHash, store, from, until } = JSON.parse(file.slice(0, end)) as AnswerHeader;
  const time = now().getTime();
  if (time < from || time >= until) return undefined;
  if (files.some(([key, state]) => probeDependency(key, env) !== state)) return undefined;
  return hashOfVariables(variables, env) === variablesHash ? { text: file.slice(end + 1), store } : undefined;
}

/** `from` is when the work on the answer began. */
export function writeCachedAnswer(
  folder: CacheFolder,
  question: unknown,
  { text, store }: CachedAnswer,
  { seen, from, env }: { seen: FileDependencies; from: number; env: Env },
): void {
  const { states } = seen;
  if (seen.hasJustModifiedFile || !states.every((one): one is [DependencyKey, string] => isDependencyKey(one[0])))
    return;
  const variables = states.filter(isAboutVariables).map(([key]) => key);
  const header: AnswerHeader = {
    files: states.filter((one) => !isAboutVariables(one)),
    variables,
    variablesHash: hashOfVariables(variables, env),
    store,
    from,
    until: seen.holdsUntil(from),
  };
  folder.write(question, `${JSON.stringify(header)}\n${text}`);
}
